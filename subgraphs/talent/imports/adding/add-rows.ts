import { type Context, takeTurns } from '../../../kit/index.ts';
import { insertCandidates } from '../../candidates/create-candidate.ts';
import { correct, NO_CV } from '../../documents/corrections.ts';
import { Intake, type IntakeRow } from '../../intake/entities.ts';
import { profileOf } from '../../intake/fields.ts';
import { holdIfOpen } from '../../intake/require-job.ts';
import { evidenceOf, takeTurnToAdd } from '../../intake/resolution/add-if-confident.ts';
import { indexNewCandidates, UNCHECKED_NEWCOMERS } from '../../intake/resolution/blocking-index.ts';
import { closedAs } from '../../intake/resolution/decide.ts';
import { IntakeResolution } from '../../intake/resolution/entities.ts';
import { bringTagsAndNotes } from '../imported.ts';
import { applyEach } from './apply-each.ts';
import { withoutSuspects } from './sift-rows.ts';

/**
 * `addIfConfident` for rows without a CV, in as many statements for a chunk of them as for one.
 * Whatever stands in a row's way leaves it waiting.
 */
export async function addRows(ctx: Context, intakes: IntakeRow[]): Promise<void> {
  if (intakes.length === 0) return;

  await takeTurnToAdd(ctx);
  await takeTurns(ctx, UNCHECKED_NEWCOMERS);

  const open = new Set<string | null>([null]);
  for (const jobId of new Set(intakes.flatMap((intake) => intake.jobId ?? []))) {
    if (await holdIfOpen(ctx, jobId)) open.add(jobId);
  }
  const stated = intakes
    .map((intake) => ({ intake, cv: correct(NO_CV, intake.stated) }))
    .filter(({ intake, cv }) => open.has(intake.jobId) && cv.emails.length + cv.phones.length > 0);
  const clear = new Map((await withoutSuspects(ctx, stated)).map((row) => [row.intake.id, row]));

  const candidates = await insertCandidates(
    ctx,
    [...clear].flatMap(([intakeId, { cv }]) =>
      cv.name ? { intakeId, profile: profileOf(cv, cv.name) } : [],
    ),
  );
  if (candidates.length === 0) return;
  await indexNewCandidates(
    ctx,
    candidates.map(({ id }) => id),
  );

  const added = candidates.flatMap(({ id, createdFromIntakeId }) => {
    const row = clear.get(createdFromIntakeId);
    return row ? { ...row, candidateId: id } : [];
  });
  const applicationIds = await applyEach(ctx, added);
  const filed = added.map((row) => ({
    ...row,
    applicationId: applicationIds.get(row.candidateId),
  }));
  await bringTagsAndNotes(ctx, filed);

  await ctx.db.insertMany(
    IntakeResolution,
    filed.map(({ intake, cv, candidateId, applicationId = null }) => ({
      intakeId: intake.id,
      kind: 'CREATE_CANDIDATE' as const,
      decisionMode: 'AUTOMATIC' as const,
      candidateId,
      applicationId,
      fieldOverrides: {},
      evidence: evidenceOf(intake, cv),
      resolvedById: intake.autoResolveById,
    })),
  );
  const ids = filed.map(({ intake }) => intake.id);
  await ctx.db.update(Intake, { id: { $in: ids } }, closedAs('CREATE_CANDIDATE'));
}
