import { isPlace, isSubject, organisationScore, titleScore } from './phrase-kinds.ts';
import { joinPhrases, type Phrase } from './phrases.ts';
import { splitRunOn } from './run-on.ts';

export type JobNames = { title?: Phrase; employer?: Phrase; isSure: boolean };

/** How a CV's clear entries are laid out. */
export type Habits = {
  /** The further above 0, the more of them put the title first. */
  order: number;
  /** Whether most have title and employer on one line. */
  sharesLine: boolean;
};

const ADDRESS = /^(?:https?|www\.)|@\w+\./;
const DEPARTMENT = /\b(?:department|dept|division|team|abteilung|departamento)\b/i;

function titleLead(phrase: Phrase): number {
  if (phrase.label === 'title') return 9;
  if (phrase.label === 'employer' || phrase.after === 'at') return -9;
  // `The Happy Baker` is a shop.
  if (phrase.text.startsWith('The ')) return -Math.max(1, organisationScore(phrase.text));
  return titleScore(phrase.text) - organisationScore(phrase.text);
}

/** Tells the title from the employer. Where the words do not, the CV's habits decide. */
export function nameJob(all: Phrase[], { order, sharesLine }: Habits): JobNames {
  const phrases = all.filter(
    (phrase) => !phrase.isPlace && !ADDRESS.test(phrase.text) && phrase.label !== 'aside',
  );
  const main = phrases.filter(({ after }, index) => after !== 'bracket' || index === 0);

  const known = best(
    main,
    (phrase, index) => Math.min(titleLead(phrase), phrase.label ? 9 : 2) - index * 0.3,
  );
  const isKnown = known !== undefined && titleLead(known) > 0;
  const title = isKnown ? known : guessTitle(main, order);

  const others = phrases.filter((phrase) => phrase !== title);
  const isInPlace = (phrase: Phrase) =>
    isBeforePlace(phrase, all) || (sharesLine && phrase.line === title?.line);
  const employer =
    best(
      others,
      (phrase, index) => employerScore(phrase, title) + (isInPlace(phrase) ? 1.1 : 0) - index * 0.6,
      -3,
    ) ?? placeAsEmployer(all, title);

  const split = title && employer ? undefined : splitRunOn(title ?? employer);
  if (split) return { ...split, isSure: false };

  return {
    title: title && extend(title, all, employer),
    employer,
    // A title that goes on past its noun, in a job with no employer, may have swallowed the employer.
    isSure: employer
      ? isKnown || (titleLead(employer) < -1 && title?.after === 'start')
      : isKnown && titleScore(known.text.split(' ').at(-1) ?? '') > 0,
  };
}

function guessTitle(phrases: Phrase[], order: number): Phrase | undefined {
  const [first] = phrases;
  const second =
    phrases.find((phrase) => phrase !== first && phrase.after !== 'comma') ?? phrases[1];
  if (!first || !second) return first && order >= 0 && titleLead(first) === 0 ? first : undefined;

  // People name a job by its field, too: `Customer Service`.
  const leadOf = (phrase: Phrase) =>
    titleLead(phrase) || Number(isSubject(phrase.text) && phrase.after !== 'comma');
  return leadOf(first) - leadOf(second) + order >= 0 ? first : second;
}

/** An employer is what an address follows. */
function isBeforePlace(phrase: Phrase, all: Phrase[]): boolean {
  const next = all[all.indexOf(phrase) + 1];
  return next?.isPlace === true && next.line === phrase.line && titleLead(phrase) <= 0;
}

function employerScore(phrase: Phrase, title: Phrase | undefined): number {
  // What follows a title after a comma is as often its department, so another line is preferred.
  const trailsTitle =
    phrase.line === title?.line && phrase.start > title.start && phrase.start - title.end <= 3;
  const isTail = phrase.after === 'comma' || (trailsTitle && phrase.after === 'dash');

  const lead = titleLead(phrase);
  return (
    (lead > 0 ? -Math.min(lead * 1.1, 3.2) : -lead * 0.6) -
    (isTail ? 1 : 0) -
    (trailsTitle && isTail && isSubject(phrase.text) ? 1.5 : 0) -
    (phrase.after === 'bracket' || phrase.label === 'client' ? 1.5 : 0) -
    (DEPARTMENT.test(phrase.text) ? 1.2 : 0) -
    (/^\p{Ll}+ \p{Ll}/u.test(phrase.text) ? 3 : 0)
  );
}

/** `Acme, France` looks like a town in a country, but a job that has no other employer has that one. */
function placeAsEmployer(phrases: Phrase[], title: Phrase | undefined): Phrase | undefined {
  // A place in a cell of its own, at the end of a line, is just that.
  return phrases.find(
    (phrase) =>
      phrase !== title &&
      phrase.isPlace &&
      !isPlace(phrase.text) &&
      !/\d{4}/.test(phrase.text) &&
      phrase.after !== 'gap' &&
      phrase.after !== 'bracket',
  );
}

/** Takes in the rest of a title such as `Director, Finance`. */
function extend(title: Phrase, phrases: Phrase[], employer: Phrase | undefined): Phrase {
  const next = phrases[phrases.indexOf(title) + 1];
  if (
    !next ||
    next === employer ||
    next.isPlace ||
    next.line !== title.line ||
    next.start - title.end > 3
  )
    return title;

  const isApart =
    !employer ||
    employer.line !== title.line ||
    employer.start < title.start ||
    employer.after !== 'comma';
  const isJoined = next.after === 'comma' || next.after === 'dash' || titleScore(next.text) > 1;
  return isApart &&
    isJoined &&
    !title.line.text
      .slice(title.end - title.line.start, next.start - title.line.start)
      .includes('\t')
    ? joinPhrases(title, next)
    : title;
}

function best(
  phrases: Phrase[],
  score: (phrase: Phrase, index: number) => number,
  floor = -Infinity,
) {
  const scores = phrases.map(score);
  const top = Math.max(floor, ...scores);
  return top > floor ? phrases[scores.indexOf(top)] : undefined;
}
