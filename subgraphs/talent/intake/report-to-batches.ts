import { announce, type Context, notify, sql, takeTurns } from '../../kit/index.ts';
import type { IntakeBatchRow, IntakeRow } from './entities.ts';

/** Tells the uploads that hold an intake that it has been read. `intake` is as it was before. */
export async function reportToBatches(ctx: Context, intake: IntakeRow): Promise<void> {
  const batches = await ctx.db.query<IntakeBatchRow>(sql`
    select * from talent.intake_batch where intake_ids @> array[${intake.id}::uuid] order by id`);

  for (const batch of batches) {
    announce(ctx, 'intake_batch', batch.id);

    // Nobody walks away from a single file, and reading one again does not finish its batch again.
    if (batch.intakeIds.length > 1 && !intake.parseStatus && (await isFinished(ctx, batch))) {
      const about = { jobId: intake.jobId, subjectId: batch.id };
      await notify(ctx, { kind: 'batch_finished', userIds: [batch.createdById], ...about });
    }
  }
}

async function isFinished(ctx: Context, { id, intakeIds }: IntakeBatchRow): Promise<boolean> {
  // The last two files take turns here, or each would find the other unread.
  await takeTurns(ctx, `batch ${id}`);

  const unread = await ctx.db.query(sql`
    select from talent.intake
    where id = any(${intakeIds}) and state in ('RECEIVED', 'PARSING') limit 1`);
  return unread.length === 0;
}
