import { applicationCreated } from '../../../kit/contracts/application-events.ts';
import { audit, type Context, emitEach, sql } from '../../../kit/index.ts';
import { takeEffectAt } from '../../applications/backdate.ts';
import { versionAt } from '../../applications/create-application.ts';
import { entryStageKey, holdPipelines, pipelineOf } from '../../pipeline/queries.ts';
import { backdating, beginningOf, type Filed } from '../imported.ts';

type Made = Record<'id' | 'candidateId' | 'jobId' | 'intakeId', string>;

const COLUMNS = sql`candidate_id, job_id, job_version_id, intake_id, source_key, stage_key`;

/**
 * The first applications of new candidates, to jobs that are held open: there is no earlier one to
 * wait for. Gives their ids by candidate.
 */
export async function applyEach(ctx: Context, filed: Filed[]): Promise<Map<string, string>> {
  await holdPipelines(ctx);

  // History takes its date from the transaction, so each date needs a statement of its own.
  const byTime = new Map<number | undefined, object[]>();
  for (const { intake, candidateId } of filed) {
    const { jobId } = intake;
    if (!jobId) continue;

    const { stageKey, appliedAt } = await beginningOf(ctx, intake, jobId);
    const rows = byTime.get(appliedAt?.getTime()) ?? [];
    byTime.set(appliedAt?.getTime(), rows);
    rows.push({
      candidate_id: candidateId,
      job_id: jobId,
      job_version_id: await versionAt(ctx, jobId, appliedAt),
      intake_id: intake.id,
      source_key: intake.sourceKey,
      stage_key: stageKey ?? entryStageKey(await pipelineOf(ctx, jobId)),
    });
  }

  const made: (Made & { appliedAt: Date | null })[] = [];
  for (const [time, rows] of byTime) {
    const appliedAt = time === undefined ? null : new Date(time);
    await takeEffectAt(ctx, appliedAt);

    const inserted = await ctx.db.keepingPlans().query<Made>(sql`
      insert into talent.application (${COLUMNS}, applied_at)
      select ${COLUMNS}, coalesce(${appliedAt}, now())
      from jsonb_populate_recordset(null::talent.application, ${JSON.stringify(rows)})
      returning id, candidate_id, job_id, intake_id`);
    made.push(...inserted.map((row) => ({ ...row, appliedAt })));
  }
  await takeEffectAt(ctx, null);

  await audit(ctx, ...made.flatMap((row) => (row.appliedAt ? backdating(row, row.appliedAt) : [])));
  await emitEach(
    ctx,
    applicationCreated,
    made.map(({ id }) => ({ applicationId: id, isFromTable: true })),
  );
  return new Map(made.map(({ id, candidateId }) => [candidateId, id]));
}
