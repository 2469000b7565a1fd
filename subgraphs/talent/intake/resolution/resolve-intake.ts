import { z } from 'zod';
import type { ParsedCv } from '../../../kit/contracts/cv.ts';
import {
  audit,
  because,
  command,
  type Context,
  forbidden,
  optionalText,
  refuse,
  sharedJobs,
  unknownReference,
  userIdOf,
  validate,
} from '../../../kit/index.ts';
import { holdersOfAddresses } from '../../candidates/create-candidate.ts';
import { candidates } from '../../candidates/entities.ts';
import { corrections } from '../../documents/corrections.ts';
import type { IntakeResolveInput } from '../../generated.ts';
import { submissionOf } from '../../submissions/entities.ts';
import { type IntakeRow, intakes } from '../entities.ts';
import { correctedCvOf } from '../fields.ts';
import { refuseUnlessWaiting } from '../lifecycle.ts';
import { requireRightToAdd } from '../require-job.ts';
import { admit, close, quarantine } from './decide.ts';

const fields = z
  .object({
    kind: z.string(),
    rejectReasonKey: z.string().nullish(),
    fieldOverrides: corrections.nullish(),
    note: optionalText(),
  })
  .refine(({ kind, rejectReasonKey }) => kind !== 'REJECT_UNUSABLE' || rejectReasonKey, {
    path: ['rejectReasonKey'],
    error: 'Choose a reason.',
    params: { code: 'required' },
  });

export const resolveIntake = command(async (ctx, input: IntakeResolveInput) => {
  const intake = await intakes.lock(ctx, input.intakeId, 'intakeId');
  refuseUnlessWaiting(intake);

  const { kind, rejectReasonKey } = input;
  const { note, fieldOverrides: overrides } = validate(
    fields,
    input,
    await unknownReference(ctx, 'intake_rejection_reason', rejectReasonKey, 'rejectReasonKey'),
  );
  await because(ctx, note);

  const decision = { resolvedById: userIdOf(ctx), note };
  if (kind === 'QUARANTINE') return quarantine(ctx, intake.id, decision);
  if (kind === 'REJECT_UNUSABLE')
    return close(ctx, intake.id, { kind, rejectReasonKey, ...decision });

  const fieldOverrides = overrides ?? {};
  const cv = await correctedCvOf(ctx, intake, fieldOverrides);
  const candidateId =
    kind === 'CREATE_CANDIDATE' ? undefined : await existingCandidate(ctx, intake, cv, input);
  if (kind === 'MARK_DUPLICATE') return close(ctx, intake.id, { kind, candidateId, ...decision });

  const jobId = input.jobId === undefined ? intake.jobId : input.jobId;
  if (jobId) await requireRightToAdd(ctx, (await sharedJobs.require(ctx, jobId, 'jobId')).id);
  if (candidateId) await requireKnownSender(ctx, intake, candidateId, input);
  return admit(ctx, intake, { cv, fieldOverrides, candidateId, jobId, ...decision });
});

/** Attaching can replace an application's CV and restore a removed candidate: no stranger's doing. */
async function requireKnownSender(
  ctx: Context,
  { id }: IntakeRow,
  candidateId: string,
  { acknowledgeUnconfirmed }: IntakeResolveInput,
): Promise<void> {
  if ((await submissionOf(ctx, id))?.confirmedAt !== null) return;

  if (!acknowledgeUnconfirmed) {
    const message = 'Anyone may have sent this form. Say that you know it is theirs, or wait.';
    refuse('address_unconfirmed', message, 'acknowledgeUnconfirmed');
  }
  const row = { id, candidateId };
  await audit(ctx, { action: 'intake.attached_unconfirmed', type: 'Intake', row });
}

/**
 * The candidate named, if visible; else the holder of an address, who need not be. Attaching opens
 * a candidate to the caller, so beyond where they may resolve it takes the address: having sat on
 * someone's panel is not enough.
 */
async function existingCandidate(
  ctx: Context,
  intake: IntakeRow,
  cv: ParsedCv,
  { kind, candidateId }: IntakeResolveInput,
): Promise<string> {
  const addresses = cv.emails.map(({ value }) => value);
  const holders = (): Promise<string[]> => holdersOfAddresses(ctx, addresses);
  const id = candidateId ? await visibleId(ctx, candidateId) : onlyHolder(await holders());

  const isSeen = (await candidates.load(ctx, id)) !== null;
  if (
    isSeen &&
    (kind === 'MARK_DUPLICATE' || (await candidates.allows(ctx, 'intake.resolve', id)))
  ) {
    return id;
  }
  if (!(await holders()).includes(id)) {
    throw forbidden('You may not file arrivals on this candidate.');
  }

  const row = { id: intake.id, candidateId: id };
  await audit(ctx, { action: 'intake.matched_out_of_scope', type: 'Intake', row });
  return id;
}

async function visibleId(ctx: Context, candidateId: string): Promise<string> {
  const named = await candidates.load(ctx, candidateId);
  return named?.id ?? refuse('not_found', 'No such candidate was found.', 'candidateId');
}

function onlyHolder([holder, ...others]: string[]): string {
  if (!holder) refuse('required', 'No candidate has this address. Choose one.', 'candidateId');
  if (others.length > 0) {
    const message = 'These addresses belong to different candidates. Keep only this person’s.';
    refuse('addresses_identify_several', message, 'fieldOverrides.emails');
  }
  return holder;
}
