import { z } from 'zod';
import { appOperation } from './app-operations.ts';
import { rankedSql } from './ranked-list.ts';
import type { PrepareScreen } from './screen.ts';

const CARDS = 12;
const SHOWN = ['active', 'on_hold', 'hired'];

/** The columns, with the first cards of each. */
export const board: PrepareScreen = async ({ server: { db }, recruiter, jobId }) => {
  const operation = appOperation('Board');
  const cardsSql = rankedSql('stage_key = $2 and application.status_key = any($3)', CARDS);

  return {
    open: () => recruiter.query(z.object({}), operation, { jobId, first: CARDS }),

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
