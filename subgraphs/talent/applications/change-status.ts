import { z } from 'zod';
import {
  ApiError,
  because,
  command,
  type Context,
  optionalText,
  referenceValue,
  refuse,
  unknownReference,
  validate,
} from '../../kit/index.ts';
import type {
  ApplicationHoldInput,
  ApplicationReactivateInput,
  ApplicationRejectInput,
  ApplicationWithdrawInput,
} from '../generated.ts';
import { holdIfOpen } from '../intake/require-job.ts';
import { entryStageKey, holdPipelines, pipelineOf, stageOf } from '../pipeline/queries.ts';
import { backdate, misdated } from './backdate.ts';
import { type ApplicationRow, applications } from './entities.ts';
import { stageHistoryOf } from './history.ts';
import { NEXT_STATUSES, type StatusKey } from './lifecycle.ts';
import { saveChange } from './save-change.ts';

export const ONLY_A_PERSON = {
  path: null,
  code: 'terminal_transition_requires_human_actor',
  message: 'Only a person can end an application.',
};

export const rejectApplication = command(async (ctx, input: ApplicationRejectInput) => {
  requirePerson(ctx);
  const { reasonKey: key } = input;
  const application = await prepare(ctx, input, 'rejected', { list: 'rejection_reason', key });

  await saveChange(ctx, application, { statusKey: 'rejected', rejectionReasonKey: key });
  return { applicationId: application.id };
});

export const withdrawApplication = command(async (ctx, input: ApplicationWithdrawInput) => {
  requirePerson(ctx);
  const application = await prepare(ctx, input, 'withdrawn');

  await saveChange(ctx, application, { statusKey: 'withdrawn' });
  return { applicationId: application.id };
});

export const holdApplication = command(async (ctx, input: ApplicationHoldInput) => {
  const { reasonKey: key } = input;
  const application = await prepare(ctx, input, 'on_hold', { list: 'hold_reason', key });

  await saveChange(ctx, application, { statusKey: 'on_hold', holdReasonKey: key });
  return { applicationId: application.id };
});

export const reactivateApplication = command(async (ctx, input: ApplicationReactivateInput) => {
  await holdPipelines(ctx);
  const application = await prepare(ctx, input, 'active');
  if (application.isActive) {
    await saveChange(ctx, application, { statusKey: 'active' });
    return { applicationId: application.id };
  }

  if (
    !(await holdIfOpen(ctx, application.jobId)) &&
    !(await applications.allows(ctx, 'application.create_on_closed', application.id))
  ) {
    refuse('job_not_open', 'This job is not open, so its applications cannot be reopened.');
  }

  const stageKey = await stageToReturnTo(ctx, application);
  await saveChange(ctx, application, { statusKey: 'active', stageKey });
  return { applicationId: application.id };
});

function requirePerson({ actor }: Context): void {
  if (actor.kind !== 'user') {
    throw new ApiError('permission_error', ONLY_A_PERSON.code, ONLY_A_PERSON.message);
  }
}

/** Locks, checks and validates a change of status, and says why and when it happens. */
async function prepare(
  ctx: Context,
  input: ApplicationWithdrawInput,
  statusKey: StatusKey,
  reason?: { list: string; key: string },
): Promise<ApplicationRow> {
  const { applicationId, expectedVersion, effectiveAt } = input;
  const application = await applications.lock(ctx, applicationId, 'applicationId', expectedVersion);
  if (!NEXT_STATUSES[application.statusKey].includes(statusKey)) {
    const message = `This application is already ${application.statusKey.replaceAll('_', ' ')}.`;
    refuse('status_transition_not_allowed', message);
  }

  const { note } = validate(
    z.object({ note: optionalText() }),
    input,
    reason && (await unknownReference(ctx, reason.list, reason.key, 'reasonKey')),
    misdated(effectiveAt, 'effectiveAt', application.lastActivityAt),
  );

  // The row forgets its reason when the status changes again; the history keeps it in words.
  const label = reason && (await referenceValue(ctx, reason.list, reason.key)).label;
  await because(ctx, [label, note].filter(Boolean).join(': '));
  await backdate(ctx, application, effectiveAt);
  return application;
}

/** The last stage that it was in which the pipeline still has, and which does not hire. */
export async function stageToReturnTo(
  ctx: Context,
  { id, jobId }: ApplicationRow,
): Promise<string> {
  const { steps } = await pipelineOf(ctx, jobId);
  const stages = await Promise.all(steps.map(({ stageKey }) => stageOf(ctx, stageKey)));
  const keys = stages.filter(({ isTerminal }) => !isTerminal).map(({ key }) => key);

  const visited = (await stageHistoryOf(ctx, id)).findLast(({ value }) => keys.includes(value));
  return visited?.value ?? entryStageKey({ steps });
}
