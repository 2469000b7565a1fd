import {
  type Context,
  emit,
  LIMITS,
  MailFault,
  MINUTE,
  sendMail,
  sql,
  worker,
} from '../../../kit/index.ts';
import { Submission } from '../entities.ts';
import { chargeMail, refundMail } from './allowance.ts';
import { findByLink, type Linked, linkExpiry, linkIssued, urlOf } from './links.ts';

export const mailLink = worker({
  kind: 'mail_application_link',
  sendsMail: true,
  on: linkIssued,
  reachesOut: true,
  // For outages alone. The waits add up to a day, so that a mail server can be down overnight.
  maxAttempts: 36,

  async run(ctx, { linkId }) {
    const submission = await findByLink(ctx, linkId);
    if (!submission || submission.confirmedAt || submission.mailStatus === 'SENT') return;
    if (submission.isSetAside) return giveUp(ctx, linkId, 'The arrival was set aside.');

    const { retryAt } = await chargeMail(ctx, submission.email);
    if (retryAt) return putOff(ctx, submission, retryAt);

    const sent = await send(ctx, submission).catch((error: unknown) =>
      countFailure(ctx, submission, error),
    );
    if (!sent) return;

    const { status, problem } = sent;
    const mailStatus = status === 'SENT' ? status : 'NOT_SENT';
    const outcome = { mailProblem: problem, linkExpiresAt: linkExpiry() };
    await ctx.db.update(Submission, { linkId }, { mailStatus, ...outcome });
  },

  onGiveUp: (ctx, { linkId }) => giveUp(ctx, linkId, 'The mail server could not be reached.'),
});

/** Nobody has confirmed the address, so the mail holds nothing else that was typed into the form. */
async function send(ctx: Context, { linkId, email, jobTitle }: Linked) {
  const [workspace] = await ctx.db.query<{ name: string }>(
    sql`select company_name as name from identity.shared_workspace`,
  );

  const paragraphs = [
    'Hello,',
    `Thank you for applying to ${workspace?.name} for the job “${jobTitle}”. Please confirm that this address is yours:`,
    urlOf(ctx, linkId),
    `The link works for ${LIMITS.applicationLinkDays} days. You can also use it to add files, such as a cover letter.`,
    'If you did not apply, do not confirm. You need do nothing else.',
  ];

  return sendMail(ctx, {
    // Not the link's own id, as mail servers log the Message-ID.
    id: ctx.keys.sign('application-mail', linkId),
    to: { name: '', address: email },
    subject: `Confirm your application: ${jobTitle}`,
    text: paragraphs.join('\n\n'),
  });
}

/** An outage is the job's to wait out. What the server did with this one mail counts against it. */
async function countFailure(ctx: Context, submission: Linked, error: unknown): Promise<void> {
  if (!(error instanceof MailFault)) throw error;
  const { linkId, email } = submission;
  const { isDeferred, isUnanswered, problem: mailProblem } = error.failure;

  // A send that went unanswered may have arrived, and stays charged.
  if (!isUnanswered) await refundMail(ctx, email);
  if (!isDeferred && !isUnanswered) throw error;

  const mailFailures = submission.mailFailures + 1;
  await ctx.db.update(Submission, { linkId }, { mailFailures, mailProblem });
  if (mailFailures >= LIMITS.applicationMailAttempts) return giveUp(ctx, linkId, mailProblem);

  // 1, 4, 16 and 64 minutes: long enough for greylisting, or a provider's hourly cap, to pass.
  const runAt = new Date(Date.now() + 4 ** (mailFailures - 1) * MINUTE);
  await emit(ctx, linkIssued, { linkId }, { runAt });
}

/** Only for as long as the link lasts, or one flood of forms would mail an address for months. */
async function putOff(ctx: Context, { linkId, linkExpiresAt }: Linked, runAt: Date): Promise<void> {
  const mailProblem = 'This address has had all its mails for the day.';
  if (runAt > linkExpiresAt) return giveUp(ctx, linkId, mailProblem);

  await ctx.db.update(Submission, { linkId }, { mailProblem });
  await emit(ctx, linkIssued, { linkId }, { runAt });
}

async function giveUp({ db }: Context, linkId: string, mailProblem: string): Promise<void> {
  await db.update(Submission, { linkId }, { mailStatus: 'NOT_SENT', mailProblem });
}
