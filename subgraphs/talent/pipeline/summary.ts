import { type Context, groupLoader, type Sql, sql } from '../../kit/index.ts';
import { applications } from '../applications/entities.ts';
import type { StatusKey } from '../applications/lifecycle.ts';
import { IS_OVERDUE, JOIN_STEP } from '../applications/times.ts';
import type { ApplicationCounts } from '../generated.ts';
import type { PipelineStepRow } from './entities.ts';
import { pipelineOf } from './queries.ts';

export const ON_THE_BOARD: StatusKey[] = ['active', 'on_hold', 'hired'];

export interface Tally {
  jobId: string;
  stageKey: string;
  statusKey: StatusKey;
  count: number;
  overdueCount: number;
}

export interface StageSummaryRow extends PipelineStepRow {
  count: number;
  overdueCount: number;
}

export function tally({ db }: Context, jobIds: string[], scope: Sql): Promise<Tally[]> {
  return db.query(sql`
    select application.job_id, application.stage_key, application.status_key,
      count(*)::integer, count(*) filter (where ${IS_OVERDUE})::integer as overdue_count
    from talent.application ${JOIN_STEP} and step.job_id = any(${jobIds})
    where application.job_id = any(${jobIds}) and ${scope}
    group by 1, 2, 3`);
}

const talliesOf = groupLoader(
  (ctx, jobIds) => tally(ctx, jobIds, applications.visible(ctx)),
  ({ jobId }) => jobId,
);

export function sum(tallies: Tally[], figure: 'count' | 'overdueCount' = 'count'): number {
  return tallies.reduce((total, one) => total + one[figure], 0);
}

/** A stage that has left the pipeline keeps a column while anyone is in it, so nobody drops from view. */
export function columnsOf(steps: PipelineStepRow[], tallies: Tally[]): StageSummaryRow[] {
  const shown = tallies.filter(({ statusKey }) => ON_THE_BOARD.includes(statusKey));
  const keys = new Set([...steps, ...shown].map(({ stageKey }) => stageKey));

  return [...keys].map((stageKey) => {
    const here = shown.filter((one) => one.stageKey === stageKey);
    const step = steps.find((one) => one.stageKey === stageKey);
    return { ...step, stageKey, count: sum(here), overdueCount: sum(here, 'overdueCount') };
  });
}

export async function summaryOf(ctx: Context, jobId: string): Promise<StageSummaryRow[]> {
  const [{ steps }, tallies] = await Promise.all([pipelineOf(ctx, jobId), talliesOf(ctx, jobId)]);
  return columnsOf(steps, tallies);
}

export async function countsOf(ctx: Context, jobId: string): Promise<ApplicationCounts> {
  const tallies = await talliesOf(ctx, jobId);
  const count = (status: StatusKey): number =>
    sum(tallies.filter(({ statusKey }) => statusKey === status));

  return {
    total: sum(tallies),
    active: count('active'),
    onHold: count('on_hold'),
    hired: count('hired'),
    rejected: count('rejected'),
    withdrawn: count('withdrawn'),
  };
}
