// Finds who wrote a mail, looking through whoever forwarded it.
import PostalMime, { type Address, type Email } from 'postal-mime';
import { emailAddress, LIMITS, refuse } from '../../../kit/index.ts';
import { textOfMail } from '../../../kit/mail/text-of-mail.ts';
import type { Attachment } from '../land-submission.ts';
import { bytesOf, isAttachedMail, meantAttachments } from './attachments.ts';

export interface Sender {
  name: string;
  address: string;
}

/** A mail as its author wrote it. */
export interface Letter {
  /** Null when it was forwarded, and does not say from whom. */
  sender: Sender | null;
  forwardedBy: Sender | null;
  /** The outermost first. */
  subjects: string[];
  text: string;
  attachments: Attachment[];
}

const FORWARD_SUBJECT =
  /^\s*(\[[^\]]*\]\s*)*(fwd?|wg|tr|rv|enc|i|vb|vl|doorst|pd|转发|轉寄)\s*[:：]/i;
const FORWARD_MARK =
  /^[\s>-]{0,40}(begin forwarded|forwarded|weitergeleitete) (message|nachricht)/im;
const FROM_LINE =
  /^[ \t>*]{0,20}(?:from|von|de|da|van|från|fra|od|от|发件人)[ \u00a0*]{0,2}[:：]\*?(.{1,400})$/gim;
const SUBJECT_PREFIXES = /^(?:\s*(?:\[[^\]]*\]|(?:re|aw|sv|fwd?|wg|tr|rv)\s*:))*/;

export async function parseMail(bytes: Uint8Array): Promise<Email> {
  const mail = await PostalMime.parse(bytes, { forceRfc822Attachments: true }).catch(() =>
    refuse('malformed_mail', 'The mail is damaged, or has too many parts to be read.'),
  );
  if (!mail.subject && !mail.text && !mail.html && mail.attachments.length === 0) {
    refuse('malformed_mail', 'The mail is empty or damaged: it has no subject, text or files.');
  }

  return { ...mail, text: textOfMail(mail) };
}

/** One for each mail attached to it, and itself unless it only wraps them. */
export async function lettersIn(mail: Email, depth = 0): Promise<Letter[]> {
  const attached = mail.attachments.filter(isAttachedMail);
  if (depth > LIMITS.mailForwards)
    refuse('malformed_mail', `The mail is forwarded more than ${LIMITS.mailForwards} times over.`);

  const own = letterOf(mail);
  const inner: Letter[] = [];
  for (const part of attached) {
    for (const letter of await lettersIn(await parseMail(bytesOf(part)), depth + 1)) {
      const subjects = [...own.subjects, ...letter.subjects];
      inner.push({ ...letter, subjects, forwardedBy: senderOf(mail.from) });
    }
  }
  return inner.length > 0 && own.attachments.length === 0 ? inner : [own, ...inner];
}

/** Its subject, without what replying, forwarding and mail filters put in front. */
export function topicOf({ subjects }: Letter): string {
  const subject = (subjects.at(-1) ?? '').toLowerCase();
  return subject.replace(SUBJECT_PREFIXES, '').replaceAll(/\s+/g, ' ').trim();
}

function letterOf(mail: Email): Letter {
  const { subject = '' } = mail;
  const text = (mail.text ?? '').trim().slice(0, LIMITS.coverLetterCharacters);
  const letter = { subjects: [subject.slice(0, 1000)], text, attachments: meantAttachments(mail) };

  if (FORWARD_SUBJECT.test(subject.slice(0, 200)) || FORWARD_MARK.test(text)) {
    return { ...letter, sender: quotedSender(mail, text), forwardedBy: senderOf(mail.from) };
  }

  // A job board writes from its own address, and has replies go to the applicant.
  return {
    ...letter,
    sender: senderOf(mail.replyTo?.[0]) ?? senderOf(mail.from),
    forwardedBy: null,
  };
}

function senderOf(given: Address | undefined): Sender | null {
  const address = emailAddress.safeParse(given?.address).data;
  return given && address ? { name: given.name, address } : null;
}

const domainOf = (address: string): string => address.toLowerCase().replace(/^.*@/, '');

/** A mail may pass through several colleagues, so the first outsider in the chain is preferred. */
function quotedSender({ from, to = [] }: Email, text: string): Sender | null {
  const known = [from, ...to].flatMap((one) => one?.address?.toLowerCase() ?? []);
  const ourDomains = to.map(({ address = '' }) => domainOf(address));

  const quoted = [...text.matchAll(FROM_LINE)].flatMap(([, written = '']) => {
    const address = /[^\s<>[\]():"',;*]+@[^\s<>[\]():"',;*]+/.exec(written)?.[0];
    const name = written
      .replace(/[<[(].*|\S+@.*/, '')
      .replaceAll(/["'*]+(?!\p{L})|(?<!\p{L})["'*]+/gu, '');
    const sender = address ? senderOf({ name: name.trim(), address }) : null;
    return sender && !known.includes(sender.address.toLowerCase()) ? [sender] : [];
  });
  return quoted.find(({ address }) => !ourDomains.includes(domainOf(address))) ?? quoted[0] ?? null;
}
