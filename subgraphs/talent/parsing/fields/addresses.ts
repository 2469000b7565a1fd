// E-mail addresses, phone numbers and web addresses, as they are written on one line.
import type { ParsedField } from '../../../kit/contracts/cv.ts';
import type { TextLine } from '../layout/compose.ts';
import { findPeriod } from './dates.ts';
import { titleScore } from './phrase-kinds.ts';
import { toField } from './phrases.ts';

const AT = / ?@ ?| ?[[({]at[\])}] ?| at (?=[\w-]+ dot )/i;
const DOT = / ?[[({]dot[\])}] ?| dot /gi;
const EMAIL = new RegExp(
  String.raw`(?<![\p{L}\p{N}._%+@-])[\p{L}\p{N}][\p{L}\p{N}._%+'-]{0,63}(?:${AT.source})(?:[\p{L}\p{N}-]{1,63}(?:\.|${DOT.source})){1,6}\p{L}{2,24}(?![\p{L}\p{N}])`,
  'giu',
);
/** A label or a phone before an address, or a word after it, with no space between. */
const GLUED_BEFORE = /^(?:[Ee]-?[Mm]ail-|\d{3}-\d{3}-\d{4})(?=\p{L})/u;
const GLUED_AFTER = /(?<=\.(?:com|org|net|edu))\p{Lu}\p{L}+$/u;

const PHONE =
  /(?:(?<![\p{L}\p{N}/#$€£=_+-]|\d[.,])|(?<=\b(?:tel|ph|phone|mob|mobile|cell|no)[#-]?))(?:\(?\+ ?)?\(?\d(?:[ ./()·–−-]{0,3}\d){6,14}(?!(?!x\d)[\p{L}\p{N}%@])/giu;
const AMERICAN_PHONE = /(?<!\d)\(?\d{3}[-). ]{1,2}\d{3}[-. ]\d{4}(?!\d)/g;
const PHONE_LABEL =
  /(?:phone|tel|tél|mob|cell|handy|portable|móvil|celular|whatsapp|тел|\b(?:ph|[tmp])[:.#])[^\d]{0,14}$/i;
const OTHER_NUMBER =
  /\b(?:fax|isbn|issn|doi|orcid|licen[cs]e|registration|passport|id|nif|dni|siret|npi|iban|born|birth|(?:student|roll) (?:no|number)|matrikelnummer)\b[^\d|@]{0,14}$/i;

const WEB =
  /(?<![\w@./-])(?:https?:\/\/|www\.|(?:[a-z]{2,3}\.)?(?:linkedin|github|gitlab|xing)\.com\/)[^\s|,;()<>]{2,300}/gi;

function matches(
  { text, start }: Pick<TextLine, 'text' | 'start'>,
  pattern: RegExp,
): ParsedField[] {
  return [...text.matchAll(pattern)].map(({ 0: found, index }) =>
    fieldAt(start + index, found.replace(/\.$/, '')),
  );
}

const fieldAt = (start: number, text: string) =>
  toField({ text, start, end: start + text.length }, 0.9);

/** A value that is printed nowhere has the place of the line that links to it. */
function linked(line: TextLine, scheme: RegExp): ParsedField[] {
  const span = { start: line.start, end: line.start + line.text.length };
  return line.links.flatMap((link) => {
    const value = scheme.exec(
      link.replaceAll('%40', '@').replaceAll('%20', ' ').replaceAll(/%2b/gi, '+'),
    )?.[1];
    return value ? [{ value, confidence: 0.9, span }] : [];
  });
}

export function emailsIn(line: TextLine): ParsedField[] {
  const printed = (/@|[[({]at| dot /i.test(line.text) ? matches(line, EMAIL) : [])
    // `Engineer @ example.com` is a job, and `Twitter @ada.quill` a handle.
    .filter(
      ({ value }) =>
        !(
          /^\p{Lu}\p{L}* @/u.test(value) ||
          (value.includes(' @') && titleScore(value.split(' ', 1)[0] ?? '') > 0)
        ),
    )
    .map(({ value, span }) => {
      const skipped = GLUED_BEFORE.exec(value)?.[0].length ?? 0;
      const email = fieldAt(span.start + skipped, value.slice(skipped).replace(GLUED_AFTER, ''));
      return { ...email, value: email.value.replace(AT, '@').replaceAll(DOT, '.') };
    });

  // A template's link often still points to its author, so what is printed wins.
  return printed.length > 0 ? printed : linked(line, /^mailto:([^\s?@/]+@[^\s?@/]+\.\p{L}+)/iu);
}

/** A postal code before a number, or a second number after it, looks like more of its digits. */
function numbersIn(line: TextLine): ParsedField[] {
  const found = /\d(?:\W{0,3}\d){6}/.test(line.text) ? matches(line, PHONE) : [];
  const isOverlong = found.some(({ value }) => /^\(?[2-9](?:\D*\d){11}/.test(value));
  const american = isOverlong ? matches(line, AMERICAN_PHONE) : [];
  return american.length > 0 ? american : found;
}

export function phonesIn(line: TextLine, isContactLine: boolean): ParsedField[] {
  const printed = numbersIn(line).flatMap((phone) => {
    const offset = phone.span.start - line.start;
    const before = line.text.slice(Math.max(0, offset - 30), offset);
    const period = findPeriod(phone.value);
    const isDate = period && period.end - period.start >= phone.value.length - 3;
    if (isDate || OTHER_NUMBER.test(before) || /^\d{5}-\d{4}$/.test(phone.value)) return [];

    const isMarked = PHONE_LABEL.test(before) || /^\(?\+/.test(phone.value);
    const isAmerican = phone.value.match(AMERICAN_PHONE)?.[0] === phone.value;
    if (!isContactLine) return isMarked || isAmerican ? { ...phone, confidence: 0.7 } : [];

    const unmarked = phone.value.length > 9 ? 0.9 : 0.7;
    return { ...phone, confidence: isMarked || isAmerican ? 0.95 : unmarked };
  });
  return printed.length > 0 ? printed : linked(line, /^tel:\/{0,2}([+\d][\d ().-]{6,24})$/i);
}

export const linksIn = (line: TextLine, isContactLine: boolean): ParsedField[] =>
  [
    ...(/\/|www/i.test(line.text) ? matches(line, WEB) : []),
    ...(isContactLine ? linked(line, /^(https?:\/\/\S+)$/i) : []),
  ].filter(({ value }) => isContactLine || /linkedin\.com\/in\/|xing\.com\/profile/i.test(value));
