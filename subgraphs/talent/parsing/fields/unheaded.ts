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

/** Leaves out the letterhead, and the heading above a first job that its own line names in full. */
function fromFirstJob(lines: TextLine[], name: ParsedField | null): TextLine[] {
  const first = lines.findIndex(({ text }) => findPeriod(text)?.isRange);
  const dated = lines[first];
  if (!dated) return [];
  if (phrasesOf(dated).filter(({ isPlace }) => !isPlace).length > 1) return lines.slice(first);

  const isLetterhead = (line: TextLine) =>
    /\w@\w/.test(line.text) ||
    (name && line.start <= name.span.start && name.span.start < endOf(line));
  return lines.slice(lines.slice(0, first).findLastIndex(isLetterhead) + 1);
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
