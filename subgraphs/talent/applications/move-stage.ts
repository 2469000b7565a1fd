import { z } from 'zod';
import {
  because,
  command,
  type Context,
  forbidden,
  optionalText,
  refuse,
  type UserError,
  validate,
} from '../../kit/index.ts';
import type { ApplicationMoveStageInput } from '../generated.ts';
import { allStages, holdPipelines } from '../pipeline/queries.ts';
import { tellOfMove } from '../pipeline/tell-of-move.ts';
import { backdate, misdated } from './backdate.ts';
import { type ApplicationRow, applications } from './entities.ts';
import { saveChange } from './save-change.ts';
import { notActive, transitionsOf } from './transitions.ts';

export const NOT_ALLOWED = 'stage_transition_not_allowed';

export const moveStage = command(async (ctx, input: ApplicationMoveStageInput) => {
  const { applicationId, expectedVersion, toStageKey: stageKey, effectiveAt } = input;
  await holdPipelines(ctx);
  const application = await applications.lock(ctx, applicationId, 'applicationId', expectedVersion);

  const problem = await problemWith(ctx, application, input);
  if (problem && problem.path !== 'note') refuse(problem.code, problem.message, problem.path);
  const { note } = validate(
    z.object({ note: optionalText() }),
    input,
    problem,
    misdated(effectiveAt, 'effectiveAt', application.lastActivityAt),
  );

  await because(ctx, note);
  await backdate(ctx, application, effectiveAt);
  const statusKey = (await hires(ctx, stageKey)) ? 'hired' : 'active';
  await saveChange(ctx, application, { stageKey, statusKey });
  if (!effectiveAt) await tellOfMove(ctx, application, stageKey);
  return { applicationId };
});

export async function hires(ctx: Context, stageKey: string): Promise<boolean> {
  return (await allStages(ctx)).some(({ key, isTerminal }) => key === stageKey && isTerminal);
}

export async function problemWith(
  ctx: Context,
  application: ApplicationRow,
  { toStageKey, note }: { toStageKey: string; note?: string | null },
): Promise<UserError | null> {
  if (application.statusKey !== 'active') {
    return { path: null, code: 'application_not_active', message: notActive(application) };
  }

  const transitions = await transitionsOf(ctx, application);
  const move = transitions.find(({ stage }) => stage.key === toStageKey);
  if (move?.obstacle?.kind === 'permission') throw forbidden(move.obstacle.message);

  if (!move || move.obstacle) {
    const open = transitions.filter(({ obstacle }) => !obstacle).map(({ stage }) => stage.label);
    const why = move?.obstacle?.message ?? 'This application cannot move to that stage.';
    const message = open.length > 0 ? `${why} It can go to: ${open.join(', ')}.` : why;
    return { path: 'toStageKey', code: NOT_ALLOWED, message };
  }

  return move.requiresReason && !note?.trim()
    ? { path: 'note', code: 'reason_required', message: `Say why, to move to ${move.stage.label}.` }
    : null;
}
