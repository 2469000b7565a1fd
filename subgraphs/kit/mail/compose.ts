import type { SendMailOptions } from 'nodemailer';
import { htmlOfText } from './html-of-text.ts';

interface Mailbox {
  name?: string | null;
  address: string;
}

export interface Mail {
  /** The id of what it is about. It makes the Message-ID, by which a repeat is known for one. */
  id?: string;
  to: Mailbox;
  /** Shown in place of the sender's configured name. The address stays the workspace's. */
  fromName?: string;
  replyTo?: Mailbox;
  /** The Message-ID of the message that this one answers. */
  inReplyTo?: string | null;
  /** A one-click unsubscribe address, as in RFC 8058. */
  unsubscribeUrl?: string;
  subject: string;
  /** The HTML part is made from this, so no caller can put markup into a mail. */
  text: string;
  attachments?: { filename: string; content: Buffer | string; contentType?: string }[];
  calendar?: { method: 'REQUEST' | 'CANCEL' | 'PUBLISH'; content: string };
}

export type Message = SendMailOptions & { to: { name: string; address: string } };

const NOBODY = { fromName: 'TalentFlow', fromAddress: 'outbox@talentflow.invalid' };

/** Copies field by field, so that a caller's text can name no other header, recipient or file. */
export function compose(
  mail: Mail,
  messageId: string,
  sender: typeof NOBODY | null,
  publicUrl: string,
): Message {
  const { fromName, fromAddress } = sender ?? NOBODY;
  const inReplyTo = mail.inReplyTo ? oneLine(mail.inReplyTo) : undefined;

  return {
    messageId,
    from: mailbox({ name: mail.fromName ?? fromName, address: fromAddress }),
    to: mailbox(mail.to),
    replyTo: mail.replyTo && mailbox(mail.replyTo),
    inReplyTo,
    references: inReplyTo,
    headers: mail.unsubscribeUrl
      ? {
          'List-Unsubscribe': `<${new URL(mail.unsubscribeUrl).href}>`,
          'List-Unsubscribe-Post': 'List-Unsubscribe=One-Click',
        }
      : {},
    subject: oneLine(mail.subject),
    text: mail.text,
    html: htmlOfText(mail.text, publicUrl),
    attachments: mail.attachments?.map(({ filename, content, contentType }) => ({
      filename: oneLine(filename),
      contentType: contentType && oneLine(contentType),
      content,
    })),
    icalEvent: mail.calendar && { method: mail.calendar.method, content: mail.calendar.content },
    disableFileAccess: true,
    disableUrlAccess: true,
  };
}

function mailbox({ name, address }: Mailbox): Message['to'] {
  return { name: oneLine(name ?? ''), address: oneLine(address) };
}

function oneLine(text: string): string {
  return text.replaceAll(/[\p{Cc}\p{Zl}\p{Zp}]+/gu, ' ').trim();
}
