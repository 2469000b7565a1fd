import type { ParsedCv, ParsedField } from '../../../kit/contracts/cv.ts';
import type { TextLine } from '../layout/compose.ts';
import { wordsOf } from '../words/vocabulary.ts';
import { emailsIn, linksIn, phonesIn } from './addresses.ts';
import { phrasesOf, joinPhrases, toField } from './phrases.ts';
import { linesOf, type Section } from './sections.ts';

const ON_REQUEST = /request|anfrage|demande|petición|solicitud/i;
const SOMEONE_ELSE =
  /\b(?:referee|references?|referenz|référence|referencia|supervisor|advisor|manager|ansprechpartner(?:in)?|contact person|reported to) ?:/i;

type Contacts = Pick<ParsedCv, 'emails' | 'phones' | 'links' | 'location'>;

/** The candidate's own contact details, the likeliest first. */
export function readContacts(sections: Section[], name: ParsedField | null): Contacts {
  const top = new Set(linesOf(sections, 'header', 'personal'));
  const nameWords = wordsOf(name?.value ?? '').filter((word) => word.length > 2);
  const bearsName = (email: string) =>
    nameWords.some((word) => wordsOf(email).join('').includes(word));

  const own = sections
    .filter(({ kind, lines }) => kind !== 'references' || ON_REQUEST.test(lines[0]?.text ?? ''))
    .flatMap(({ lines }) => lines)
    .filter(
      (line, index, all) =>
        ![line, all[index - 1]].some(
          (near) => near?.text.includes(':') && SOMEONE_ELSE.test(near.text),
        ),
    );
  const referees = linesOf(sections, 'references');

  const emails = ranked([
    ...own.flatMap((line) =>
      emailsIn(line).map((email) =>
        rate(email, bearsName(email.value) ? 0.98 : top.has(line) ? 0.93 : 0.6),
      ),
    ),
    // A page's footer follows the last section, which is often the referees'.
    ...referees
      .flatMap(emailsIn)
      .filter(
        ({ value }) =>
          nameWords.length > 1 && nameWords.every((word) => value.toLowerCase().includes(word)),
      )
      .map((email) => rate(email, 0.7)),
  ]);

  const nearEmail = (line: TextLine) =>
    emails.some(
      ({ span, confidence }) => confidence > 0.9 && Math.abs(span.start - line.start) < 150,
    );
  const phones = ranked(
    own.flatMap((line) => phonesIn(line, top.has(line) || nearEmail(line))),
    (phone) => phone.replaceAll(/\D/g, '').slice(-8),
  );

  return {
    emails,
    phones,
    links: ranked(own.flatMap((line) => linksIn(line, top.has(line)))),
    location: findLocation([...top], name),
  };
}

const rate = (field: ParsedField, confidence: number) => ({ ...field, confidence });

const plainAddress = (value: string) =>
  value.toLowerCase().replaceAll(/^https?:\/\/(www\.)?|^www\.|\/$/g, '');

function ranked(fields: ParsedField[], key = plainAddress): ParsedField[] {
  const distinct = new Map<string, ParsedField>();
  for (const field of fields.toSorted((a, b) => b.confidence - a.confidence)) {
    if (!distinct.has(key(field.value))) distinct.set(key(field.value), field);
  }
  return [...distinct.values()].slice(0, 10);
}

function findLocation(lines: TextLine[], name: ParsedField | null): ParsedField | null {
  for (const line of lines.slice(0, 40)) {
    if (/born|birth|geb|né|nacim|nationalit/i.test(line.text) || line.text.length > 200) continue;

    const phrases = phrasesOf(line).filter(({ start }) => start !== name?.span.start);
    const at = phrases.findIndex(
      ({ isPlace, text }) => isPlace && text.length > 2 && !/@|remote/i.test(text),
    );
    const [first, next] = at < 0 ? [] : phrases.slice(at);
    if (first)
      return toField(
        next?.isPlace && next.after === 'comma' ? joinPhrases(first, next) : first,
        0.85,
      );
  }
  return null;
}
