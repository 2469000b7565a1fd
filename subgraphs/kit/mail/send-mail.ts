import { randomUUID } from 'node:crypto';
import { emailAddress } from '../commands/fields.ts';
import { ApiError } from '../errors.ts';
import type { Context } from '../runtime/context.ts';
import { compose, type Mail } from './compose.ts';
import { type Failure, mailServerOf, submit } from './mail-server.ts';
import { putInOutbox } from './outbox.ts';

export interface Delivery {
  /** `SENT`: the server took it. `NOT_SENT`: it is in the outbox. `REFUSED`: it will never go. */
  status: 'SENT' | 'NOT_SENT' | 'REFUSED';
  /** The Message-ID header, angle brackets and all. */
  messageId: string;
  /** Why it was not sent, in words fit to show and to store. */
  problem: string | null;
}

/** A send that may work later. */
export class MailFault extends ApiError {
  readonly failure: Failure;

  constructor(failure: Failure) {
    const code = failure.isUnanswered ? 'mail_unanswered' : 'mail_unavailable';
    super('dependency_unavailable', code, failure.problem);
    this.failure = failure;
  }
}

/**
 * Sends one message to one person. Call it from a worker: when the server is down or misconfigured
 * it throws, so that the job is retried and in the end shown as a dead letter.
 */
export async function sendMail(ctx: Context, mail: Mail): Promise<Delivery> {
  const server = await mailServerOf(ctx);
  const host = new URL(ctx.config.publicUrl).hostname;
  const messageId = `<${(mail.id ?? randomUUID()).replaceAll(/[^\w.-]/g, '')}@${host}>`;

  const message = compose(mail, messageId, server, ctx.config.publicUrl);
  if (!emailAddress.safeParse(message.to.address).success) {
    return { status: 'REFUSED', messageId, problem: 'This is not an e-mail address.' };
  }

  if (!server) {
    await putInOutbox(ctx, message);
    const problem = ctx.config.isDemo ? 'The demo sends no mail.' : 'Mail is not set up.';
    return { status: 'NOT_SENT', messageId, problem };
  }

  const failure = await submit(server, message);
  if (failure && !failure.isFinal) throw new MailFault(failure);
  return { status: failure ? 'REFUSED' : 'SENT', messageId, problem: failure?.problem ?? null };
}

export async function isMailSetUp(ctx: Context): Promise<boolean> {
  return (await mailServerOf(ctx)) !== null;
}
