import { type Context, type Page, sharedJobs, sql } from '../../kit/index.ts';
import type { ApplicationRow } from '../applications/entities.ts';
import { listApplications, reachOver, visibleWithin } from '../applications/queries.ts';
import type { ApplicationSort, QueryBoardArgs } from '../generated.ts';
import { pipelineOf } from './queries.ts';
import { columnsOf, ON_THE_BOARD, type StageSummaryRow, sum, type Tally } from './summary.ts';

/** From this share of a job on, a column's first cards are found soonest by going down the scores. */
const MANY = 1 / 40;

export interface BoardRow {
  total: number;
  sort: ApplicationSort;
  columns: BoardColumnRow[];
}

export interface BoardColumnRow extends StageSummaryRow {
  applications: Page<ApplicationRow>;
}

/** The columns come together, so that what their cards show is loaded once for all of them. */
export async function readBoard(
  ctx: Context,
  { jobId, first }: QueryBoardArgs,
): Promise<BoardRow | null> {
  if (!(await sharedJobs.load(ctx, jobId))) return null;
  const [pipeline, reach] = await Promise.all([pipelineOf(ctx, jobId), reachOver(ctx, jobId)]);

  // A board shows no count of the overdue, and without one the index alone answers.
  const tallies = await ctx.db.query<Tally>(sql`
    select job_id, stage_key, status_key, count(*)::integer, 0 as overdue_count
    from talent.application where job_id = ${jobId} and ${visibleWithin(ctx, reach)}
    group by 1, 2, 3`);

  const sort = reach.scores ? 'SCORE_DESC' : 'APPLIED_DESC';
  const total = sum(tallies);
  const columns = columnsOf(pipeline.steps, tallies).map(async (column) => {
    const filter = { jobId, stage: [column.stageKey], status: ON_THE_BOARD };
    const areMany = column.count > total * MANY;
    const applications = await listApplications(ctx, { filter, sort, first }, areMany);
    return { ...column, applications };
  });
  return { total, sort, columns: await Promise.all(columns) };
}
