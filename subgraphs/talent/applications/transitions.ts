// What may happen to an application next. The screens and the commands ask the same functions.
import { type Context, PERMISSIONS, rowLoader, sharedJobs, sql } from '../../kit/index.ts';
import type { StageRow } from '../pipeline/entities.ts';
import { pipelineOf, stageOf } from '../pipeline/queries.ts';
import { ruleFor } from '../pipeline/rules.ts';
import { type ApplicationRow, applications } from './entities.ts';
import { NEXT_STATUSES, type StatusKey } from './lifecycle.ts';

export interface StageTransitionRow {
  stage: StageRow;
  requiresReason: boolean;
  sendsMessage: boolean;
  isForward: boolean;
  obstacle: { kind: 'status' | 'rule' | 'permission'; message: string } | null;
}

const completeFeedbackOf = rowLoader<{ applicationId: string }>(
  ({ db }, ids) =>
    db.query(sql`select * from hiring.shared_complete_feedback where application_id = any(${ids})`),
  (row) => row.applicationId,
);

export async function transitionsOf(
  ctx: Context,
  application: ApplicationRow,
): Promise<StageTransitionRow[]> {
  const [pipeline, from] = await Promise.all([
    pipelineOf(ctx, application.jobId),
    stageOf(ctx, application.stageKey),
  ]);
  const keys = pipeline.steps.map(({ stageKey }) => stageKey);

  async function transitionTo(key: string): Promise<StageTransitionRow> {
    const stage = await stageOf(ctx, key);
    const rule = ruleFor(pipeline, from.key, key);
    const { isAllowed, requiresReason, requiresScorecard, requiredPermission } = rule;
    const may = (permission = requiredPermission) =>
      !permission || applications.allows(ctx, permission, application.id);

    let obstacle: StageTransitionRow['obstacle'] = null;
    if (application.statusKey !== 'active') {
      obstacle = { kind: 'status', message: notActive(application) };
    } else if (!isAllowed) {
      const message = `This pipeline has no move from ${from.label} to ${stage.label}.`;
      obstacle = { kind: 'rule', message };
    } else if (!(await may('application.transition'))) {
      obstacle = { kind: 'permission', message: 'You may not move this application.' };
    } else if (requiredPermission && !(await may())) {
      const message = `A move to ${stage.label} takes the permission “${PERMISSIONS[requiredPermission].label}”.`;
      obstacle = { kind: 'permission', message };
    } else if (requiresScorecard && !(await completeFeedbackOf(ctx, application.id))) {
      const message = `A move to ${stage.label} waits for the interviewers’ scorecards.`;
      obstacle = { kind: 'rule', message };
    }
    return {
      stage,
      requiresReason,
      sendsMessage: rule.autoNotifyTemplateKey != null,
      isForward: keys.indexOf(key) > keys.indexOf(from.key),
      obstacle,
    };
  }

  return Promise.all(keys.filter((key) => key !== from.key).map(transitionTo));
}

export function notActive({ statusKey }: ApplicationRow): string {
  if (statusKey === 'superseded_by_merge') {
    return 'This application was superseded by a merge. The earlier one goes on.';
  }

  const remedy = statusKey === 'on_hold' ? 'Resume' : 'Reopen';
  return `This application is ${statusKey.replace('_', ' ')}. ${remedy} it first.`;
}

/** Reopening adds a live application to the job, so it is held to the same rule as applying. */
export async function nextStatusesOf(
  ctx: Context,
  { id, jobId, statusKey, isActive }: ApplicationRow,
): Promise<StatusKey[]> {
  if (!(await applications.allows(ctx, 'application.transition', id))) return [];

  const isPossible =
    isActive ||
    (await sharedJobs.load(ctx, jobId))?.statusKey === 'open' ||
    (await applications.allows(ctx, 'application.create_on_closed', id));
  return isPossible ? NEXT_STATUSES[statusKey] : [];
}
