import { type Context, joinSql, type Sql, sql } from '../../../kit/index.ts';
import type { MetricDimension } from '../../generated.ts';
import { keysOf } from '../dimensions.ts';
import { type Period, wholeMonthsOf } from '../period.ts';
import type { Selection } from '../scope.ts';

/** So many facts of one kind, key and value. */
export interface Tally {
  kind: string;
  key: string;
  value: number | null;
  count: number;
}

export interface PlacedTally extends Tally {
  keys: string[];
  bucket: string | null;
}

export interface Reading {
  period: Period;
  dimensions: MetricDimension[];
  selection: Selection;
  isByJob: boolean;
  timeZone: string;
}

export type Reader = (ctx: Context, reading: Reading) => Promise<PlacedTally[]>;

/** Reads the coarsest counts that answer the question: whole places and months, and then the rest. */
export function facts(...kinds: string[]): Reader {
  return ({ db }, { period, dimensions, selection, isByJob }) => {
    const { ofJob, ofPlace, singleJobIds } = selection;
    const levels = isByJob
      ? [sql`is_of_job and job_id is not null and ${ofJob}`]
      : [
          sql`not is_of_job and ${ofPlace}`,
          sql`is_of_job and job_id = any(${singleJobIds}) and ${ofPlace} is not true and ${ofJob} is true`,
        ];

    const { start, end } = wholeMonthsOf(period);
    const spans = [
      sql`not is_month and day >= ${period.from} and day < ${start}`,
      sql`is_month and day >= ${start} and day < ${end}`,
      sql`not is_month and day >= ${end} and day <= ${period.to}`,
    ];

    const pieces = levels.flatMap((level) =>
      spans.map(
        (span): Sql => sql`
          select * from intelligence.analytics_count where kind = any(${kinds}) and ${level} and ${span}`,
      ),
    );
    return db.query(sql`
      select ${keysOf(dimensions)} as keys,
        date_trunc(${period.granularity}, day::timestamp)::date as bucket,
        kind, key, value::float8, sum(count)::integer as count
      from (${joinSql(pieces, ' union all ')}) counted group by 1, 2, 3, 4, 5`);
  };
}

/** Jobs are few, so they are read straight from their history: those open as the period ends. */
export const openJobs: Reader = ({ db }, { period, dimensions, selection, timeZone }) =>
  db.query(sql`
    select ${keysOf(dimensions)} as keys, null as bucket, 'open' as kind, '' as key, value::float8,
      count(*)::integer
    from (
      select job_id, department_id, location_id, recruiter.user_id as recruiter_id,
        floor(extract(epoch from moment - opened_at) / 86400) as value
      from least(now(), (${period.to}::date + 1)::timestamp at time zone ${timeZone}) as moment
      join hiring.job_open_period open
        on open.valid_from <= moment and moment < coalesce(open.valid_to, 'infinity')
      join hiring.shared_job job on job.id = job_id
      left join lateral (
        select user_id from hiring.recruiter_period led
        where subject_id = job.id and led.valid_from <= moment and moment < coalesce(led.valid_to, 'infinity')
        limit 1) recruiter on true
    ) counted
    where ${selection.ofJob} group by 1, 5`);
