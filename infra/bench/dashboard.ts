import type pg from 'pg';
import { z } from 'zod';
import { appOperation } from './screens/app-operations.ts';
import { inTurn, type PrepareScreen } from './screens/screen.ts';

const RANGES = ['LAST_12_MONTHS', 'LAST_90_DAYS', 'THIS_YEAR', 'LAST_30_DAYS'];

/** Only the applications by month and source of the dashboard's year, with no tallies to read. */
const PLAIN_SQL = `
  select date_trunc('month', applied_at), source_key, stage_key, application.status_key, count(*)
  from talent.application join hiring.job on job.id = job_id
  where applied_at > now() - interval '1 year'
    and department_id = (select id from identity.department where key = 'engineering')
  group by 1, 2, 3, 4`;

const headline = z.object({
  measures: z.array(z.object({ total: z.object({ value: z.number().nullable() }) })),
});

/** Headline figures, funnel, sources and the age of open jobs, in the app's one request. */
export const dashboard: PrepareScreen = async ({ server: { db }, recruiter }) => {
  const query = appOperation('Dashboard');

  return {
    async open(run) {
      const { measures } = await recruiter.query(headline, query, { range: inTurn(RANGES, run) });
      if (!measures[0]?.total.value && run === 0) throw new Error('The dashboard counted nothing');
    },
    plainSql: () => db.query(PLAIN_SQL),
  };
};

/** Gives rows that were copied with triggers off a short history, and brings analytics up to date. */
export async function countCopies(db: pg.Client): Promise<void> {
  await db.query(`
    begin;
    set local session_replication_role = replica;

    create temporary table copied_job on commit drop as
    select id, now() - random() * interval '120 days' as moment from hiring.job
    where not exists (select from hiring.job_status_history where subject_id = job.id);
    update hiring.job set opened_at = moment from copied_job where job.id = copied_job.id;
    insert into hiring.job_status_history (subject_id, value, valid_from)
    select id, status_key, moment from copied_job join hiring.job using (id);

    create temporary table copied on commit drop as
    select id from talent.application
    where not exists (select from talent.application_stage_history where subject_id = application.id);
    update talent.application set terminal_at = least(now(), applied_at + random() * interval '60 days')
    where not is_active and id in (select id from copied);
    insert into talent.application_stage_history (subject_id, value, valid_from)
    select id, stage_key, applied_at from copied join talent.application using (id);

    insert into intelligence.analytics_change
    select id from copied join talent.application using (id) order by job_id;
    commit;
    analyze talent.application_stage_history, hiring.job_status_history`);

  for (let wasLast = false; !wasLast;) {
    const { rows } = await db.query('select where intelligence.refresh_analytics(20000)');
    wasLast = rows.length > 0;
  }
  await db.query(
    'vacuum analyze intelligence.analytics_fact, intelligence.analytics_tally, intelligence.analytics_change',
  );
}
