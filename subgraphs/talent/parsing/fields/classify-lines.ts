import { bulletLength, type TextLine } from '../layout/compose.ts';
import { DETAIL_LABEL } from '../words/labels.ts';
import { findPeriod, type FoundDate, hasUnfilledPeriod, type Period } from './dates.ts';
import type { Dates, EntryLine } from './entry-line.ts';
import { jobInSentence } from './job-sentences.ts';
import { isProse, titleScore } from './phrase-kinds.ts';
import { isTerms, type Phrase, phrasesOf } from './phrases.ts';
import { withoutTables } from './tables.ts';
import { joinWrappedDates } from './wrapped-dates.ts';

const OPENS_LOWER = /^\p{Lu}\p{Ll}+(?: \p{Ll}+){3}/u;

/** With `yearsCloseLines`, a lone date at the end of a line needs no separator before it. */
export function classify(section: TextLine[], { yearsCloseLines = false } = {}): EntryLine[] {
  const lines = withoutTables(section);
  let hasOrdinaryEntry = false;

  const classified = lines.map((line, index): EntryLine => {
    const period = findPeriod(line.text);

    // Under an ordinary entry, such a sentence tells of a posting within that job.
    const told = period?.isRange && !hasOrdinaryEntry ? jobInSentence(line) : undefined;
    if (period && told)
      return { line, isHead: true, isDated: true, dates: toDates(line, period), phrases: told };

    const closesLine =
      yearsCloseLines && period?.end === line.text.length && !line.isBullet && !isProse(line.text);
    const dates =
      period && (closesLine || datesAnEntry(line, period)) ? toDates(line, period) : undefined;
    const isDated = dates !== undefined || hasUnfilledPeriod(line.text);
    hasOrdinaryEntry ||= isDated;

    const describes = line.isBullet
      ? !isBulletedHead(line, dates && period, lines.slice(index + 1, index + 3))
      : DETAIL_LABEL.test(line.text) || (!isDated && continues(lines[index - 1], line));
    const phrases = describes ? [] : namingPhrases(line, isDated);
    return {
      line,
      isHead: isDated || phrases.length > 0 || isTerms(line.text),
      isDated,
      dates,
      phrases,
    };
  });

  return joinWrappedDates(classified);
}

/** Some CVs list the entries themselves with bullets. */
function isBulletedHead(
  line: TextLine,
  period: Period | undefined,
  following: TextLine[],
): boolean {
  const first = line.text.slice(bulletLength(line)).split('\t', 1)[0] ?? '';
  if (period)
    return !hasOwnCell(line, period) || line.bold || (titleScore(first) > 1 && !isProse(first));

  if (following.some((next) => next.isBullet && isOnlyDates(next))) return !isProse(first);

  const [below] = following;
  if (!below || below.isBullet || !findPeriod(below.text)?.isRange || isProse(first)) return false;
  const isItsTitle = titleScore(first) > 2 && first.split(' ').length < 5 && !namesTitle(below);
  return line.bold || (!below.isSpaced && !below.bold && (line.isSpaced || isItsTitle));
}

const isOnlyDates = (line: TextLine) =>
  line.text.length < 45 && findPeriod(line.text)?.isRange && phrasesOf(line).length === 0;

const namesTitle = (line: TextLine) =>
  phrasesOf(line)
    .slice(0, 3)
    .some(({ text }) => titleScore(text) > 1 && !isProse(text));

function namingPhrases(line: TextLine, isDated: boolean): Phrase[] {
  const phrases = phrasesOf(line);
  const isStructured =
    isDated || /\t| [|·•–—-] /.test(line.text) || (line.bold && line.text.length < 110);
  const opensWithTitle =
    phrases.length > 1 && titleScore(phrases[0]?.text ?? '') > 0 && !line.text.endsWith('.');
  if (!isStructured && !opensWithTitle && !phrases[0]?.label && isProse(line.text)) return [];

  // Beside a date in the margin, the main column's text may already be the description.
  const isWordy = (text: string) =>
    isDated && OPENS_LOWER.test(text) && titleScore(text.split(' ', 2).join(' ')) === 0;
  const prose = phrases.findIndex(({ text, label }) => !label && (isProse(text) || isWordy(text)));
  return prose < 0 ? phrases : phrases.slice(0, prose);
}

/** Whether the line is the wrapped end of a description. */
function continues(above: TextLine | undefined, line: TextLine): boolean {
  if (!above || line.isSpaced || line.bold || above.style !== line.style) return false;
  if (line.text.includes('\t') || (!above.isBullet && !isProse(above.text))) return false;
  return (
    /^\p{Ll}|\p{Ll}{3}\.$/u.test(line.text) ||
    /(?:[,&]| (?:and|of|the|with|for|in|to))$/.test(above.text)
  );
}

const hasOwnCell = ({ text }: TextLine, { start, end }: Period) =>
  /\t\(?$/.test(text.slice(0, start)) && /^\)?(?:\t|$)/.test(text.slice(end));

/** A date in the middle of a sentence dates no entry. */
function datesAnEntry(line: TextLine, period: Period): boolean {
  if (hasOwnCell(line, period)) return true;

  const before = line.text.slice(bulletLength(line), period.start);
  const after = line.text.slice(period.end);
  const opens = /^[([]?$/.test(before);
  const isPartedBefore =
    opens || /[\t,(|·•:–—-] ?$/.test(before) || line.styleChanges.includes(period.start);
  const isPartedAfter = /^[)\].]{0,2}$|^\)? ?[\t,|·•:/–—(-]/.test(after);

  if (!period.isRange) {
    if (line.isBullet) return false;
    return opens
      ? isPartedAfter || /^ \p{Lu}/u.test(after)
      : isPartedBefore && isPartedAfter && !isProse(before.trim());
  }
  if (line.isBullet) return opens || (namesTitle(line) && !isProse(before));
  if (opens) return !/^ \p{Ll}{3}/u.test(after) || namesTitle(line);
  return !isProse(before.trim()) || (isPartedBefore && isPartedAfter && namesTitle(line));
}

function toDates(line: TextLine, { from, to, isCurrent, isRange }: Period): Dates {
  const confidence = to && to.value < from.value.slice(0, to.value.length) ? 0.5 : 0.95;
  const field = ({ value, start, end }: FoundDate) => ({
    value,
    confidence,
    span: { start: line.start + start, end: line.start + end },
  });
  return { from: field(from), to: to ? field(to) : null, isCurrent, isRange };
}
