import { z } from 'zod';
import type { PrepareScreen } from './screen.ts';

const TO = 'screening';

/** Several people move at once, and each is given applications that no other has. */
const given: string[] = [];

/** Each run moves another application, with its history, audit events and background jobs. */
export const stageMove: PrepareScreen = async ({ server: { db }, recruiter, jobId }, runs) => {
  const { rows: waiting } = await db.query<{ applicationId: string; expectedVersion: number }>(
    `select id as "applicationId", version as "expectedVersion" from talent.application
     where status_key = 'active' and stage_key = 'applied' and job_id in (
       select id from hiring.job
       where status_key = 'open' and department_id = (select department_id from hiring.job where id = $1))
       and id <> all($2)
     order by random() limit $3`,
    [jobId, given, runs],
  );
  given.push(...waiting.map(({ applicationId }) => applicationId));

  return {
    open: () =>
      recruiter.mutate(z.unknown(), 'applicationMoveStage', {
        ...waiting.pop(),
        toStageKey: TO,
      }),
    plainSql: () =>
      db.query('update talent.application set stage_key = $2 where id = $1', [
        waiting.pop()?.applicationId,
        TO,
      ]),
  };
};
