import { type Routine, sql, transaction } from '../../../kit/index.ts';
import { endLostRuns } from '../runs/end-run.ts';

/** A model is waited for in memory, so a process that stops leaves its runs and drafts open. */
export const endLostWork: Routine = {
  name: 'end_lost_ai_work',
  everySeconds: 10,

  run: (outside) =>
    transaction(outside, async (ctx) => {
      await endLostRuns(ctx);
      await ctx.db.query(sql`
        update intelligence.ai_suggestion suggestion set status = 'FAILED'
        from intelligence.ai_run run
        where suggestion.status = 'DRAFTING' and run.id = run_id and run.overdue_at < now()`);
    }),
};
