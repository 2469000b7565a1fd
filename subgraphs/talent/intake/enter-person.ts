import { z } from 'zod';
import {
  command,
  emailAddress,
  LIMITS,
  line,
  optionalText,
  requireUploads,
  validate,
} from '../../kit/index.ts';
import { phoneNumber } from '../documents/corrections.ts';
import type { IntakeEnterInput } from '../generated.ts';
import { landIntake } from './land-intake.ts';
import { inPresentRound } from './present-round.ts';
import { requireLiveJob } from './require-job.ts';

const fields = z
  .object({
    name: line(),
    emails: z.array(emailAddress).max(LIMITS.arrivalContacts),
    phones: z.array(phoneNumber).max(LIMITS.arrivalContacts),
    sourceNote: optionalText(),
    uploadIds: z.array(z.string()).max(LIMITS.arrivalFiles),
    consent: z.object({ purpose: line(), lawfulBasis: line(), grantedAt: z.date() }).nullish(),
  })
  .refine(({ emails, phones }) => emails.length + phones.length > 0, {
    path: ['emails'],
    error: 'Enter an e-mail address or a phone number.',
    params: { code: 'contact_channel_required' },
  });

export const enterPerson = command(async (ctx, input: IntakeEnterInput) => {
  const job = input.jobId ? await requireLiveJob(ctx, input.jobId) : null;
  const { uploadIds, ...form } = validate(fields, input);
  const files = await requireUploads(ctx, uploadIds, (index) => `uploadIds[${index}]`);

  const { name, emails, phones } = form;
  const sameness = JSON.stringify([form, files.map(({ sha256 }) => sha256)]);
  const { intake } = await landIntake(ctx, {
    sourceKey: 'manual_ui',
    jobId: job?.id,
    fingerprint: await inPresentRound(ctx, job?.id, ctx.keys.sign('intake', sameness)),
    payload: form,
    stated: { name, ...(emails[0] && { emails }), ...(phones[0] && { phones }) },
    files,
  });
  return { intakeId: intake.id, asyncJobId: intake.parseJobId };
});
