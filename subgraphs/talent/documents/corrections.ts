import { z } from 'zod';
import type { ParsedCv, ParsedField, Span } from '../../kit/contracts/cv.ts';
import { emailAddress, LIMITS, line } from '../../kit/index.ts';

export const phoneNumber = line(50).refine(
  (written) => (written.match(/\p{Nd}/gu)?.length ?? 0) >= 5,
  'Enter a phone number.',
);

const blankOr = (filled: z.ZodType<string, string>) =>
  z
    .string()
    .trim()
    .transform((text) => text || null)
    .pipe(filled.nullable())
    .nullish();

export const phrase = blankOr(line(500));
export const date = blankOr(
  z.string().regex(/^\d{4}(-(0[1-9]|1[0-2]))?$/, 'Write 2021 or 2021-03.'),
);
const entry = { parsedIndex: z.int().nullish(), startDate: date, endDate: date };

export const IN_ORDER = {
  path: ['endDate'],
  error: 'This is before the start.',
  params: { code: 'end_before_start' },
};
export const isInOrder = ({
  startDate,
  endDate,
}: {
  startDate?: string | null;
  endDate?: string | null;
}): boolean => !startDate || !endDate || endDate >= startDate.slice(0, endDate.length);

/** What a person says of a CV's fields. One that is left out stays as it was read. */
export const corrections = z
  .object({
    name: line(),
    emails: z.array(emailAddress).max(LIMITS.arrivalContacts),
    phones: z.array(phoneNumber).max(LIMITS.arrivalContacts),
    links: z.array(line(2000)).max(LIMITS.profileEntries),
    location: phrase,
    work: z
      .array(
        z
          .object({ ...entry, title: phrase, employer: phrase, isCurrent: z.boolean() })
          .refine(isInOrder, IN_ORDER),
      )
      .max(LIMITS.profileEntries),
    education: z
      .array(
        z.object({ ...entry, degree: phrase, institution: phrase }).refine(isInOrder, IN_ORDER),
      )
      .max(LIMITS.profileEntries),
    skills: z.array(line()).max(LIMITS.profileSkills),
  })
  .partial();
export type Corrections = z.infer<typeof corrections>;

/** Marks a field that a person wrote. A symbol, so that it is never stored. */
export const ENTERED = Symbol('entered');

export const NO_CV: ParsedCv = {
  text: '',
  pageStarts: [],
  sections: [],
  name: null,
  emails: [],
  phones: [],
  links: [],
  location: null,
  work: [],
  education: [],
  skills: [],
  warnings: [],
};

const NOWHERE: Span = { start: 0, end: 0 };

/** A value that is unchanged keeps its confidence and place. A new one is looked for in the text. */
export function correct(cv: ParsedCv, given: Corrections): ParsedCv {
  function field(
    value: string,
    read: (ParsedField | null | undefined)[],
    near = NOWHERE,
  ): ParsedField {
    const same = read.find((one) => one?.value === value);
    const span =
      find(cv.text, value, near) ?? (read.length === 1 ? read[0]?.span : null) ?? NOWHERE;
    return same ?? Object.assign({ value, confidence: 1, span }, { [ENTERED]: true });
  }

  const one = (value: string | null | undefined, read?: ParsedField | null, near?: Span) =>
    value ? field(value, [read], near) : null;

  const list = (name: 'emails' | 'phones' | 'links' | 'skills') =>
    given[name]?.map((value) => field(value, [...cv[name], null])) ?? cv[name];

  const work = given.work?.map(({ parsedIndex, isCurrent, ...said }) => {
    const read = cv.work[parsedIndex ?? -1];
    const [title = null, employer = null, startDate = null, endDate = null] = (
      ['title', 'employer', 'startDate', 'endDate'] as const
    ).map((name) => one(said[name], read?.[name], read?.span));
    return {
      title,
      employer,
      startDate,
      endDate,
      isCurrent,
      span: read?.span ?? title?.span ?? NOWHERE,
    };
  });

  const education = given.education?.map(({ parsedIndex, ...said }) => {
    const read = cv.education[parsedIndex ?? -1];
    const [degree = null, institution = null, startDate = null, endDate = null] = (
      ['degree', 'institution', 'startDate', 'endDate'] as const
    ).map((name) => one(said[name], read?.[name], read?.span));
    return { degree, institution, startDate, endDate, span: read?.span ?? degree?.span ?? NOWHERE };
  });

  return {
    ...cv,
    name: given.name === undefined ? cv.name : one(given.name, cv.name),
    location: given.location === undefined ? cv.location : one(given.location, cv.location),
    emails: list('emails'),
    phones: list('phones'),
    links: list('links'),
    skills: list('skills'),
    work: work ?? cv.work,
    education: education ?? cv.education,
  };
}

/** As whole words in any letter case, from `near` onwards if it is there at all. */
function find(text: string, value: string, near: Span): Span | null {
  if (!text) return null;

  const escaped = value.replaceAll(/[\\^$.*+?()[\]{}|/]/g, '\\$&');
  const pattern = new RegExp(`(?<![\\p{L}\\p{N}])${escaped}(?![\\p{L}\\p{N}])`, 'giu');

  const places = [...text.matchAll(pattern)];
  const place = places.find(({ index }) => index >= near.start) ?? places[0];
  return place ? { start: place.index, end: place.index + place[0].length } : null;
}

/**
 * The corrected parts that a score rests on. Name, contact details and place stay as they were
 * read: scoring uses them only to know what to leave out.
 */
export function scoredFields(corrected: ParsedCv, given: Corrections): Partial<ParsedCv> {
  const { work, education, skills } = corrected;
  return {
    ...(given.work && { work }),
    ...(given.education && { education }),
    ...(given.skills && { skills }),
  };
}
