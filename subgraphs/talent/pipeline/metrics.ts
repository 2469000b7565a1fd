import { type Context, sharedJobs, sql } from '../../kit/index.ts';
import { pipelineOf } from './queries.ts';
import { columnsOf, tally } from './summary.ts';

const SMALLEST_GROUP = 5;

export interface StageMetricsRow {
  stageKey: string;
  count: number | null;
  overdueCount: number | null;
  medianDays: number | null;
  conversion: number | null;
}

interface Flow {
  stageKey: string;
  entered: number;
  left: number;
  advanced: number;
  medianDays: number | null;
}

export async function metricsOf(ctx: Context, jobId: string): Promise<StageMetricsRow[] | null> {
  const job = await sharedJobs.load(ctx, jobId);
  if (!job || !(await sharedJobs.allows(ctx, 'analytics.read', jobId))) return null;

  const opensRows = await sharedJobs.allows(ctx, 'application.read', jobId);
  const shows = (...groups: number[]): boolean =>
    opensRows || groups.every((size) => size === 0 || size >= SMALLEST_GROUP);

  const { steps } = await pipelineOf(ctx, jobId);
  const tallies = await tally(ctx, [jobId], sql`application.deleted_at is null`);
  const flows = await flowsOf(ctx, jobId);

  const stages = columnsOf(steps, tallies).map((column) => ({
    column,
    flow: flows.find(({ stageKey }) => stageKey === column.stageKey),
  }));

  // With the funnel beside them, the other stages' figures would give back one that was left out.
  const showsFlow = stages.every(({ column: { count }, flow }) => {
    const { entered = count, advanced = 0 } = flow ?? {};
    return shows(count, advanced, entered - advanced, Math.max(0, entered - advanced - count));
  });

  return stages.map(({ column: { stageKey, count, overdueCount }, flow }, index) => ({
    stageKey,
    count: showsFlow ? count : null,
    overdueCount: showsFlow && shows(overdueCount, count - overdueCount) ? overdueCount : null,
    medianDays: flow && shows(flow.left) ? flow.medianDays : null,
    conversion:
      flow && showsFlow && index < stages.length - 1 ? flow.advanced / flow.entered : null,
  }));
}

function flowsOf({ db }: Context, jobId: string): Promise<Flow[]> {
  return db.query(sql`
    select stage_key,
      count(distinct subject_id)::integer as entered,
      count(distinct subject_id) filter (where days is not null)::integer as left,
      count(distinct subject_id) filter (where went_on)::integer as advanced,
      percentile_cont(0.5) within group (order by days) as median_days
    from (
      select stay.subject_id, step.stage_key,
        extract(epoch from stay.valid_to - stay.valid_from) / 86400 as days,
        max(step.position) over (partition by stay.subject_id order by stay.valid_from desc)
          > step.position as went_on
      from talent.shared_application application
      join talent.application_stage_history stay on stay.subject_id = application.id
      join talent.shared_job_stage step on step.job_id = ${jobId} and step.stage_key = stay.value
      where application.job_id = ${jobId} and application.status_key <> 'superseded_by_merge'
    ) stays
    group by stage_key`);
}
