// Where a CV has no headings, or has them in another language, entries are guessed by their words.
import type { ParsedCv, ParsedField } from '../../../kit/contracts/cv.ts';
import { endOf, type TextLine } from '../layout/compose.ts';
import { findPeriod } from './dates.ts';
import { readEducation } from './education.ts';
import { isDegree, isSchool, titleScore } from './phrase-kinds.ts';
import { phrasesOf } from './phrases.ts';
import type { Section } from './sections.ts';
import { readWork } from './work.ts';

type Job = ParsedCv['work'][number];

const guessed = (field: ParsedField | null) => field && { ...field, confidence: 0.6 };

const unknownParts = (sections: Section[]) =>
  sections
    .filter(({ kind, isUnknown }) => isUnknown || ['header', 'personal', 'summary'].includes(kind))
    .map(({ lines }) => lines);

/** A heading that was not recognised leaves its entries at the end of the section above. */
const knownParts = (sections: Section[]) =>
  sections
    .filter(({ kind }) =>
      ['skills', 'languages', 'certifications', 'work', 'education'].includes(kind),
    )
    .map(({ lines }) => lines);

/** Begins as far above the first dates as it takes to name a job, and never in the letterhead. */
function fromFirstJob(lines: TextLine[], name: ParsedField | null): TextLine[] {
  const isLetterhead = (line: TextLine) =>
    /\w@\w/.test(line.text) ||
    (name && line.start <= name.span.start && name.span.start < endOf(line));

  let start = lines.findIndex(({ text }) => findPeriod(text)?.isRange) + 1;
  if (start === 0) return [];

  for (let names = 0; names < 2; start -= 1) {
    const line = lines[start - 1];
    if (!line || isLetterhead(line)) break;
    names += phrasesOf(line).filter(({ isPlace }) => !isPlace).length;
  }
  return lines.slice(start);
}

function isJob({ title, employer, startDate, endDate }: Job): boolean {
  if (!title || !employer || !startDate || startDate === endDate) return false;

  const isStudy =
    isDegree(title.value) || (isSchool(employer.value) && titleScore(title.value) === 0);
  return !isStudy && !isSchool(title.value);
}

/** Among skills or studies it takes a clear title, at an employer that is no school. */
const isClearlyJob = ({ title, employer }: Job) =>
  titleScore(title?.value ?? '') > 2 &&
  !/certif/i.test(title?.value ?? '') &&
  !isSchool(employer?.value ?? '');

export const guessWork = (sections: Section[], name: ParsedField | null): Job[] =>
  [
    ...unknownParts(sections).flatMap((lines) => readWork(fromFirstJob(lines, name))),
    ...knownParts(sections)
      .flatMap((lines) => readWork(fromFirstJob(lines, name)))
      .filter(isClearlyJob),
  ]
    .filter(isJob)
    .map((job) => ({ ...job, title: guessed(job.title), employer: guessed(job.employer) }));

export const guessEducation = (sections: Section[]): ParsedCv['education'] =>
  [
    ...unknownParts(sections).flatMap(readEducation),
    ...knownParts(sections)
      .flatMap(readEducation)
      .filter(({ degree }) => degree && titleScore(degree.value) < 3),
  ]
    .filter(({ institution }) => isSchool(institution?.value ?? ''))
    .map((study) => ({ ...study, institution: guessed(study.institution) }));
