import { type Context, LIMITS, sql } from '../../../kit/index.ts';
import type { DueArrival } from '../../generated.ts';

export type DueArrivalRow = Omit<DueArrival, 'source'> & { sourceKey: string };

export interface ArrivalProposalRow {
  count: number;
  arrivals: DueArrivalRow[];
}

/** Those that are due, and that no purge is working on. */
export const PROPOSED = sql`(
  select * from compliance.arrivals_due() where id not in (
    select unnest(intake_ids) from compliance.arrival_purge join platform.async_job on async_job.id = async_job_id
    where status in ('QUEUED', 'RUNNING'))) proposed`;

export async function proposeArrivals({ db }: Context): Promise<ArrivalProposalRow> {
  const arrivals = await db.query<DueArrivalRow & { total: number }>(sql`
    select *, count(*) over () as total from ${PROPOSED}
    order by last_activity_at, id limit ${LIMITS.purgeAtOnce}`);
  return { count: arrivals[0]?.total ?? 0, arrivals };
}
