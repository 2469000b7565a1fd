import { type Context, DAY, sql } from '../../kit/index.ts';
import type { ApplicationSla } from '../generated.ts';
import { pipelineOf } from '../pipeline/queries.ts';
import type { ApplicationRow } from './entities.ts';

export function daysSince(start: Date, { terminalAt }: ApplicationRow): number {
  return Math.max(0, Math.floor(((terminalAt ?? new Date()).getTime() - start.getTime()) / DAY));
}

export async function slaOf(
  ctx: Context,
  { jobId, stageKey, statusKey, stageEnteredAt }: ApplicationRow,
): Promise<ApplicationSla | null> {
  const { steps } = await pipelineOf(ctx, jobId);
  const days = steps.find((step) => step.stageKey === stageKey)?.slaDays;
  if (statusKey !== 'active' || !days) return null;

  const dueAt = new Date(stageEnteredAt.getTime() + days * DAY);
  return { dueAt, isBreached: dueAt < new Date() };
}

/** Gives each row of `application` its `step` in its job's pipeline. */
export const JOIN_STEP = sql`left join talent.shared_job_stage step
  on step.job_id = application.job_id and step.stage_key = application.stage_key`;

/** `slaOf`, for a statement with `JOIN_STEP`. */
export const IS_OVERDUE = sql`coalesce(application.status_key = 'active'
  and application.stage_entered_at + step.sla_days * interval '24 hours' < now(), false)`;
