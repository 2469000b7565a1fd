// Finds what no event tells of, such as time passing or a change of team.
import { type Context, type Routine, sql, transaction } from '../../kit/index.ts';
import { applyRules } from './apply-rules.ts';
import { remindOfTasks } from './remind.ts';
import { RULES } from './rules/index.ts';

/** Events about a job wait while its batch is swept. */
const JOBS_IN_A_BATCH = 50;

/** With more jobs than this allows, a round takes several minutes instead of more of each one. */
const MILLISECONDS_FOR_A_RUN = 5000;

/** Where the round has got to. A process that starts anew begins another, which harms nothing. */
let lastSwept: string | undefined;

export const keepTasksCurrent: Routine = {
  name: 'keep_tasks_current',
  everySeconds: 60,
  async run(outside) {
    await transaction(outside, (ctx) => remindOfTasks(ctx));
    const end = Date.now() + MILLISECONDS_FOR_A_RUN;

    do {
      const jobIds = await jobsAfter(outside, lastSwept);
      // Moved on first, so that a batch that fails does not keep the others from their turn.
      lastSwept = jobIds[JOBS_IN_A_BATCH - 1];
      if (jobIds.length === 0) return;

      await transaction(outside, async (ctx) => {
        await applyRules(ctx, Object.keys(RULES), jobIds);
        await remindOfTasks(ctx, jobIds);
      });
    } while (lastSwept && Date.now() < end);
  },
};

/** In a closed job only an event raises a task, so years of them cost nothing here. */
async function jobsAfter({ db }: Context, afterId: string | undefined): Promise<string[]> {
  const jobs = await db.query<{ id: string }>(sql`
    select id from hiring.job
    where ${afterId ? sql`id > ${afterId}` : sql`true`} and (closed_at is null or exists (
      select from hiring.task where job_id = job.id and rule is not null and status = 'OPEN'))
    order by id limit ${JOBS_IN_A_BATCH}`);
  return jobs.map(({ id }) => id);
}
