import { z } from 'zod';
import {
  type Context,
  emailAddress,
  invalid,
  LIMITS,
  line,
  optionalText,
  transaction,
} from '../../../kit/index.ts';
import { refuseOversizedJson } from '../../../kit/text/json.ts';
import { phoneNumber } from '../../documents/corrections.ts';
import { settleDeadLetter } from '../dead-letters.ts';
import type { IntakeChannelRow } from '../entities.ts';
import { landSubmission, saveAttachments } from '../land-submission.ts';
import { findReceipt, keyOf, linkReceipt, writeReceipt } from '../receipts.ts';
import type { Outcome } from '../runs.ts';

const orBlank = (field: z.ZodType<string>) =>
  z.preprocess((given) => given || undefined, field.optional());

const base64 = z.string().refine((text) => !/[^\w+/=\s-]/.test(text), 'Write the file in base 64.');

const application = z
  .looseObject({
    name: orBlank(line()),
    email: orBlank(emailAddress),
    phone: orBlank(phoneNumber),
    job: orBlank(line()),
    note: optionalText(LIMITS.coverLetterCharacters),
    files: z
      .array(z.object({ filename: z.string(), base64 }))
      .max(LIMITS.arrivalFiles)
      .default([]),
  })
  .refine(
    ({ name, email, phone, files }) => files[0] || (name && (email || phone)),
    'Send a file, or a name with an email or a phone.',
  )
  .refine(
    (data) => JSON.stringify({ ...data, files: [] }).length <= LIMITS.requestBytes,
    'Apart from its files, send at most 1 MB.',
  );

const message = z.discriminatedUnion('type', [
  z.object({ type: z.literal('ping') }),
  z.object({ type: z.literal('application.submitted'), data: application }),
]);

function parseBody(body: string): z.infer<typeof message> {
  let json: unknown;
  try {
    json = JSON.parse(body);
  } catch {
    throw invalid('malformed_request', 'The body is not JSON.');
  }

  refuseOversizedJson(json);
  const { data, error } = message.safeParse(json);
  if (data) return data;

  const problems = error.issues.map((one) => `${one.path.join('.') || 'body'}: ${one.message}`);
  throw invalid('field_invalid', problems.slice(0, 10).join(' '));
}

/** A dead letter's summary is this, and then the delivery's id. */
export const DELIVERY = 'Delivery ';

export interface Taken {
  outcome: Outcome;
  intakeId?: string | null;
  asyncJobId?: string | null;
}

/** For a body whose signature has been checked. Call it outside a transaction. */
export async function takeDelivery(
  outside: Context,
  channel: IntakeChannelRow,
  key: string,
  { id, body }: { id: string | undefined; body: string },
): Promise<Taken> {
  const earlier = await findReceipt(outside, channel, key);
  if (earlier) return { outcome: 'repeats', ...earlier };

  const sent = parseBody(body);
  if (sent.type === 'ping') return { outcome: 'ignored' };

  const { files: encoded, ...data } = sent.data;
  const { name, email, phone, job = '', note } = data;
  const { files, refusedFiles } = await saveAttachments(
    outside,
    encoded.map(({ filename, base64: text }) => ({ filename, bytes: Buffer.from(text, 'base64') })),
  );

  return transaction(outside, async (ctx) => {
    if (!(await writeReceipt(ctx, channel, key))) {
      return { outcome: 'repeats', ...(await findReceipt(ctx, channel, key)) };
    }

    const hashes = files.map(({ sha256 }) => sha256);
    const { intake, isRepeat } = await landSubmission(ctx, channel, {
      fingerprint: keyOf(ctx, channel.id, name, email, phone, job, note, hashes),
      externalMessageId: id,
      jobHint: job,
      stated: { name, ...(email && { emails: [email] }), ...(phone && { phones: [phone] }) },
      files,
      coverNote: { from: channel.label, subject: job || null, text: note, refusedFiles },
      envelope: { data },
    });

    await linkReceipt(ctx, channel, key, intake.id);
    await settleDeadLetter(ctx, { channelId: channel.id, key }, 'RECOVERED');

    const outcome = isRepeat ? 'repeats' : 'landed';
    return { outcome, intakeId: intake.id, asyncJobId: intake.parseJobId };
  });
}
