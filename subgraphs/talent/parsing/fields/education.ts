import type { ParsedCv } from '../../../kit/contracts/cv.ts';
import { endOf, sliceLine, spanOf, type TextLine } from '../layout/compose.ts';
import { classify } from './classify-lines.ts';
import type { Dates, EntryLine } from './entry-line.ts';
import { isDegree, isPlace, isProse, isSchool } from './phrase-kinds.ts';
import { fieldOf, type Phrase, phrasesOf } from './phrases.ts';
import { guessSchool, isFaculty, isUniversity, nameStudy } from './schools.ts';

type Named = { school?: Phrase; degree?: Phrase; dates?: Dates };
type Study = Named & { first: TextLine; last: TextLine; others: Phrase[] };

const DETAIL =
  /^\W{0,3}(?:relevant |related )?(?:gpa|cgpa|grade|thesis|dissertation|advisor|supervisor|course|minor|honou?rs|award|dean|activities|note|schwerpunkt|mention|score|module|subject|committee|project|(?:bachelor|master|diplom|abschluss)arbeit|mémoire|tesis)s?(?:work)?\b/i;
const OPENS_WITH_FACULTY = /^(?:facult|school of|college of|department|institute? (?:of|for|für))/i;
const STUDIED = /\b(?:graduated|studied|attended|completed|pursuing) (?:\S+ ){0,6}(?:from|at) /i;
const CERTIFICATE = /certifi|licen[cs]e\b|first aid/i;

/** `MSc, Eastmere University; BSc, Norvale College` is two lines. */
function oneStudyEach(line: TextLine): TextLine[] {
  const parts = Array.from(
    line.text.matchAll(/[^;|,\s](?:(?!, [BM]\.?[A-Z])[^;|])*/g),
    ({ 0: part, index }) => sliceLine(line, index, index + part.trimEnd().length),
  );
  return parts.length > 1 && parts.every(({ text }) => isDegree(text) && isSchool(text))
    ? parts
    : [line];
}

/** An entry has one school, one degree and one period; a second of any begins the next entry. */
export function readEducation(section: TextLine[]): ParsedCv['education'] {
  const studies: Study[] = [];
  const isList = section[0]?.isBullet === true;

  for (const entry of classify(section.flatMap(oneStudyEach), { yearsCloseLines: true })) {
    const { line, dates } = entry;
    let study = studies.at(-1);

    // A degree with its school is an entry, whether it is set as a bullet or told in a sentence.
    const all = phrasesOf(line);
    const whole = nameStudy(all);
    const isEntry = whole.school && (whole.degree ?? STUDIED.test(line.text));
    const isAside = line.isBullet && !isList && !dates && !isEntry;
    const isDetail =
      DETAIL.test(line.text) || (isAside && !entry.phrases[0] && study?.school && study.degree);
    const phrases = entry.phrases[0] ? entry.phrases : all.filter(({ text }) => !isProse(text));
    const named = { ...(isEntry && !isDetail ? whole : nameStudy(isDetail ? [] : phrases)), dates };

    if (!study || (!isAside && opensNext(study, entry, named))) {
      const carried = study && !line.isSpaced && !named.school ? takeLineAbove(study, line) : [];
      study = { others: carried, first: carried[0]?.line ?? line, last: line };
      studies.push(study);
    }

    if (
      !study.school ||
      (!isAside && named.school && isUniversity(named.school) && !isUniversity(study.school))
    )
      study.school = named.school;
    study.degree ??= named.degree;
    study.dates ??= dates;
    study.last = line;
    if (!isDetail) study.others.push(...entry.phrases.filter(({ text }) => !isPlace(text)));
  }

  return studies.flatMap((study, index) => toEducation(study, studies[index - 1]));
}

function opensNext(
  study: Study,
  { line, phrases }: EntryLine,
  { school, degree, dates }: Named,
): boolean {
  const both = [school, study.school].flatMap((name) => name ?? []);
  const isPartOfSchool =
    !(dates && study.dates) &&
    !(degree && study.degree) &&
    !line.isSpaced &&
    (both.some(({ text }) => OPENS_WITH_FACULTY.test(text)) ||
      (!study.degree && both.some(isFaculty) && both.some(isUniversity)));
  const isSubtitle =
    degree &&
    !dates &&
    !school &&
    !line.isSpaced &&
    line.style !== study.degree?.line.style &&
    line.style !== study.first.style;
  if (
    (school && study.school && !isPartOfSchool) ||
    (degree && study.degree && !isSubtitle) ||
    (dates && study.dates)
  )
    return true;

  // Even where its words are unknown, a line after a gap in the type of the entry's first one does.
  const isComplete = study.dates !== undefined && (study.degree ?? study.school) !== undefined;
  return (
    isComplete &&
    phrases.length > 0 &&
    line.isSpaced &&
    line.bold &&
    line.style === study.first.style
  );
}

/** A line that named nothing known, set off from the entry above, belongs to the next one. */
function takeLineAbove(study: Study, line: TextLine): Phrase[] {
  const above = study.others.at(-1)?.line;
  if (above !== study.last || endOf(above) !== line.start - 1 || above === study.first) return [];
  if (!(above.isSpaced || above.bold) || [study.school?.line, study.degree?.line].includes(above))
    return [];

  const carried = study.others.splice(study.others.findIndex((phrase) => phrase.line === above));
  study.last = study.others.at(-1)?.line ?? study.first;
  return carried;
}

function toEducation(study: Study, previous: Study | undefined): ParsedCv['education'] {
  const { degree, dates, others, first, last } = study;
  const isStudy = degree ?? (dates && !others.some(({ text }) => CERTIFICATE.test(text)));
  const guessed = study.school || !isStudy ? undefined : guessSchool(others, degree);

  // Several degrees may stand under one school.
  const isHeading =
    previous?.school && previous.degree && previous.school.line.start < previous.degree.line.start;
  if (isHeading && degree && !guessed) study.school ??= previous.school;
  if (!study.school && !degree && !guessed) return [];

  // A lone date is that of graduation.
  return [
    {
      institution: study.school ? fieldOf(study.school, 0.9) : fieldOf(guessed, 0.6),
      degree: fieldOf(degree, 0.9),
      startDate: dates?.isRange ? dates.from : null,
      endDate: dates?.isRange ? dates.to : (dates?.from ?? null),
      span: spanOf([first, last]),
    },
  ];
}
