import type { ParsedCv, Span } from '../../../kit/contracts/cv.ts';

const LABELLED = `name|date of birth|birth ?date|d\\.?o\\.?b\\.?|place of birth|age|gender|sex|pronouns
  |marital status|family status|children|nationality|citizenship|religion|ethnicity|(?:home )?address
  |location|geburtsdatum|geburtsort|alter|geschlecht|familienstand|staatsangehörigkeit|anschrift
  |adresse|nationalité|date de naissance|âge|sexe|edad|sexo|nacionalidad|estado civil|dirección
  |fecha de nacimiento|возраст|пол|дата рождения|гражданство|адрес|семейное положение|проживает`;

const BREAK = `career (?:break|gap)|(?:maternity|paternity|parental|family|medical|sick) leave(?! cover)
  |sabbatical|gap year|stay-at-home|unemployed|elternzeit|congé parental|декретный отпуск`;

const oneLine = (pattern: string) => pattern.replace(/\s*\n\s*/g, '');

export const CAREER_BREAK = new RegExp(oneLine(BREAK), 'i');

export const isCareerBreak = ({ title, employer }: ParsedCv['work'][number]): boolean =>
  CAREER_BREAK.test(`${title?.value} ${employer?.value}`);

/** The rest of a phrase. It is bounded, since some CVs arrive as one long line. */
const REST = String.raw`(?:(?!\. \p{Lu})[^\n|•·]){0,120}`;

const DETAILS = [
  new RegExp(String.raw`(?:^|[|•·,;])[ \t]{0,8}(?:${oneLine(LABELLED)}) ?[:\t]${REST}`, 'gimu'),
  /\b\d\d[ -](?:years?[ -]old|years of age|jahre alt)|(?:мужчина|женщина), \d\d \S+|\bborn (?:in|on) [^\n.;|]{0,40}/gi,
  /(?:https?:\/\/|www\.|linkedin\.com|github\.com)\S*/g,
];

/** A break of one's own, with what was done in it. "Administered parental leave" is work. */
const OWN_BREAK = new RegExp(
  String.raw`(?:^|[\d(:|•–-]|\. |\btook|\bon|\bafter|\bfollowing)[ \t,]{0,3}(?:an? )?(?:${oneLine(BREAK)})(?:[^\n]{0,60}\d{4}.{0,60}(?:\n[-•*].*)+|${REST})`,
  'gimu',
);

const STREET =
  /\b\d{1,5}[a-z]?,? (?:[A-Z][\w'.]{1,20} ){1,3}(?:Street|St|Road|Rd|Avenue|Ave|Lane|Drive|Way|Close|Boulevard|Blvd|Square|Place|Terrace)\b[^\n|•·]{0,60}/g;
const NAME_LIKE = /^\p{Lu}[\p{L}'’.-]*(?: \p{Lu}[\p{L}'’.-]*){1,2}(?=\n)/gu;

export function spansOf(text: string, pattern: RegExp): Span[] {
  return Array.from(text.matchAll(pattern), ({ index, 0: found }) => ({
    start: index,
    end: index + found.length,
  }));
}

/**
 * The whole name anywhere, and one part of it where it stands for the person. Leaving out every
 * "Ruby" or "Baker" would cost Ruby Baker a skill that anyone else gets.
 */
function nameSpans({ name, text, work }: ParsedCv): Span[] {
  if (!name) return spansOf(text, NAME_LIKE);
  // A headline taken for the name must not cost the person their job titles.
  if (work.some(({ title }) => title?.value.toLowerCase().includes(name.value.toLowerCase())))
    return [name.span];

  const parts = name.value.split(/\s+/).filter((part) => part.length > 1);
  const spans = [name.span];

  for (const part of new Set([...parts, ...parts.map((it) => it.toUpperCase())])) {
    for (let at = text.indexOf(part); at >= 0; at = text.indexOf(part, at + part.length)) {
      if (at >= name.span.start && at < name.span.end) continue;
      const end = at + part.length;
      const whole = text.slice(at, at + name.value.length);
      const before = text.slice(Math.max(0, at - 6), at);

      if (parts.length > 1 && whole.toLowerCase() === name.value.toLowerCase()) {
        spans.push({ start: at, end: at + whole.length });
      } else if (/\b(?:Mrs?|Ms|Mx|Miss|Dr)\.? $/.test(before)) {
        spans.push({ start: at, end });
      } else if (
        /(?:\n|\. )$/.test(before) &&
        /^(?:['’]s| is| has| was| led| [a-z]+ed| brings| works)\b/.test(text.slice(end, end + 20))
      ) {
        spans.push({ start: at, end });
      }
    }
  }
  return spans;
}

/** A section this long in a CV with no work found has swallowed headings that were not recognised. */
const MAX_PERSONAL_SECTION = 600;

/** Everything that says who a person is rather than what they can do. Scoring never reads it. */
export function personalSpans(cv: ParsedCv): Span[] {
  const sections = cv.sections.filter(
    ({ kind, span }) =>
      (kind === 'personal' || kind === 'references') &&
      (cv.work.length > 0 || span.end - span.start < MAX_PERSONAL_SECTION),
  );
  const fields = [...cv.emails, ...cv.phones, ...cv.links, ...(cv.location ? [cv.location] : [])];

  return [
    ...nameSpans(cv),
    // The plain pattern is much quicker, and few CVs name a break.
    ...(CAREER_BREAK.test(cv.text) ? spansOf(cv.text, OWN_BREAK) : []),
    ...[...sections, ...fields, ...cv.work.filter(isCareerBreak)].map(({ span }) => span),
    ...[...DETAILS, STREET].flatMap((pattern) => spansOf(cv.text, pattern)),
  ];
}
