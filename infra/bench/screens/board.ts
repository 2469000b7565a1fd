import { z } from 'zod';
import { appOperation } from './app-operations.ts';
import { rankedSql } from './ranked-list.ts';
import type { PrepareScreen } from './screen.ts';

const CARDS = 20;
const SHOWN = ['active', 'on_hold', 'hired'];

const columns = z.object({
  pipelineSummary: z.array(z.object({ stage: z.object({ key: z.string() }) })),
});

/** From asking for the columns until the first cards of all of them have come. */
export const board: PrepareScreen = async ({ server: { db }, recruiter, jobId }) => {
  const [columnsQuery, cardsQuery] = [appOperation('JobColumns'), appOperation('Applicants')];
  const cardsSql = rankedSql('stage_key = $2 and application.status_key = any($3)', CARDS);

  return {
    async open() {
      const { pipelineSummary } = await recruiter.query(columns, columnsQuery, { jobId });
      await Promise.all(
        pipelineSummary.map(({ stage }) =>
          recruiter.query(z.unknown(), cardsQuery, {
            first: CARDS,
            sort: 'SCORE_DESC',
            filter: { jobId, stage: [stage.key], status: SHOWN },
          }),
        ),
      );
    },

    async plainSql() {
      const { rows } = await db.query<{ key: string }>(
        `select stage_key as key, count(*) from talent.application
         where job_id = $1 and deleted_at is null group by stage_key`,
        [jobId],
      );
      for (const { key } of rows) await db.query(cardsSql, [jobId, key, SHOWN]);
    },
  };
};
