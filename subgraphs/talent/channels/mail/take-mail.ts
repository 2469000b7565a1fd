import { createHash } from 'node:crypto';
import type { Email } from 'postal-mime';
import {
  type Context,
  fileStore,
  isOpen,
  LIMITS,
  refuse,
  scanFile,
  type StoredFile,
  transaction,
} from '../../../kit/index.ts';
import { Candidate } from '../../candidates/entities.ts';
import { lockNamedMessage } from '../../messages/delivery/record-delivery.ts';
import { withoutSecretLinks } from '../../messages/delivery/secret-links.ts';
import { fileIncomingMail } from '../../messages/file-incoming-mail.ts';
import { readCv } from '../../parsing/read-cv.ts';
import type { IntakeChannelRow } from '../entities.ts';
import { landSubmission, saveAttachments, type Submission } from '../land-submission.ts';
import { findReceipt, keyOf, linkReceipt, writeReceipt } from '../receipts.ts';
import type { Outcome } from '../runs.ts';
import { bundlesOf, looksLikeCv, type ReadFile, statedBy } from './applicants.ts';
import { bytesOf } from './attachments.ts';
import { isAutomaticAnswer } from './automatic.ts';
import { type Letter, lettersIn, parseMail, type Sender, topicOf } from './letters.ts';

/** Call it outside a transaction. All of a mail's intakes are made together, or none. */
export async function takeMail(
  outside: Context,
  channel: IntakeChannelRow,
  bytes: Uint8Array,
): Promise<Outcome> {
  const mail = await parseMail(bytes);
  const key = identityOf(outside, mail);
  if (await findReceipt(outside, channel, key)) return 'repeats';

  const filed = await fileIncomingMail(outside, mail);
  if (filed === 'BOUNCE' || isAutomaticAnswer(mail)) return filed ? 'replies' : 'ignored';

  const letters = await lettersIn(mail);

  // An attached mail with no file becomes an intake too, so it counts as one.
  const count = letters.reduce((sum, { attachments }) => sum + (attachments.length || 1), 0);
  if (count > LIMITS.filesInMail) {
    refuse(
      'too_many_files',
      `The mail has more than ${LIMITS.filesInMail} files. Upload them instead.`,
    );
  }

  const submissions: Submission[] = [];
  for (const letter of letters)
    submissions.push(...(await submissionsOf(outside, mail, letter, !!filed)));

  return transaction(outside, async (ctx) => {
    if (!(await writeReceipt(ctx, channel, key))) return 'repeats';

    const landings = [];
    for (const submission of submissions)
      landings.push(await landSubmission(ctx, channel, submission));

    // A mail about several people is none's alone, and must not be passed over for one's erasure.
    if (landings.length < 2) {
      const intakeId = filed ? await arrivalOfReplier(ctx, mail) : landings[0]?.intake.id;
      await linkReceipt(ctx, channel, key, intakeId);
    }

    if (landings.length === 0) return 'replies';
    return landings.every(({ isRepeat }) => isRepeat) ? 'repeats' : 'landed';
  });
}

async function arrivalOfReplier(ctx: Context, mail: Email): Promise<string | undefined> {
  const answered = await lockNamedMessage(ctx, `${mail.references} ${mail.inReplyTo}`);
  const [candidate] = answered ? await ctx.db.find(Candidate, { id: answered.candidateId }) : [];
  return candidate?.createdFromIntakeId;
}

/** Each delivery adds headers of its own, and a Message-ID alone may be missing or reused. */
function identityOf(ctx: Context, mail: Email): string {
  const { messageId, from, subject, text, attachments } = mail;
  const files = attachments.map((part) => createHash('sha256').update(bytesOf(part)).digest('hex'));

  return keyOf(ctx, 'mail', messageId, from?.address, subject, text, files);
}

const written = (sender: Sender | null): string | null =>
  sender && (sender.name ? `${sender.name} <${sender.address}>` : sender.address);

async function submissionsOf(
  ctx: Context,
  mail: Email,
  letter: Letter,
  isReply: boolean,
): Promise<Submission[]> {
  const { sender, subjects, text } = letter;
  const { files, refusedFiles } = await saveAttachments(ctx, letter.attachments);

  const read = [];
  for (const file of files) read.push(await lookInto(ctx, file));

  // A reply is on its thread, where fewer people see it. Only a CV in it is news for the inbox.
  const kept = isReply ? read.filter(looksLikeCv) : read;
  if (isReply && kept.length === 0) return [];
  const bundles = bundlesOf(kept);

  // A mail about several people would put the others' details on each one's record.
  const isAboutOne = bundles.length === 1 && !isReply;
  const coverNote = {
    from: written(sender),
    forwardedBy: written(letter.forwardedBy),
    // An answer that could not be threaded still quotes the links that only its sender may hold.
    ...(isAboutOne && {
      subject: subjects.at(-1),
      text: withoutSecretLinks(text, ctx.config.publicUrl),
    }),
    refusedFiles,
  };
  const headers = mail.headers.filter(({ key }) => isAboutOne || key !== 'subject').slice(0, 200);

  return bundles.map((bundle) => {
    const hashes = bundle.map(({ file }) => file.sha256).toSorted();
    const content = hashes[0] ? hashes : [subjects.at(-1), text, refusedFiles];

    return {
      fingerprint: keyOf(ctx, 'application', sender?.address.toLowerCase(), content),
      externalMessageId: mail.messageId,
      jobHint: subjects.join('\n'),
      topic: topicOf(letter),
      stated: isAboutOne ? statedBy(sender, bundle[0]?.cv) : {},
      files: bundle.map(({ file }) => file),
      coverNote,
      envelope: { headers: headers.map(({ key, value }) => [key, value.slice(0, 2000)]) },
    };
  });
}

/** While the virus scanner is away this throws, and the mail waits in its mailbox. */
async function lookInto(ctx: Context, file: StoredFile): Promise<ReadFile> {
  if (!isOpen(await scanFile(ctx, file))) return { file, cv: null };

  const reading = await readCv(await fileStore(ctx.config).get(file.id));
  return { file, cv: reading.ok ? reading.cv : null };
}
