import { PRESENT } from '../words/calendar.ts';
import type { Dates, EntryLine } from './entry-line.ts';
import { titleScore } from './phrase-kinds.ts';

const OPENS_WITH_PRESENT = new RegExp(`^(?:${PRESENT})\\t`, 'iu');

const namesJob = ({ phrases }: EntryLine) => phrases.some(({ text }) => titleScore(text) > 1);

/** In a narrow cell or on a timeline, the two ends of a period stand on two lines. */
export function joinWrappedDates(lines: EntryLine[]): EntryLine[] {
  for (const [index, upper] of lines.entries()) {
    const lower = lines[index + 1];
    const isApart = !lines[index - 1]?.isDated && !lines[index + 2]?.isDated;
    const dates = lower && joined(upper, lower, isApart);
    if (!dates) continue;

    Object.assign(upper, { dates, isDated: true });
    Object.assign(lower, { dates: undefined, isDated: false });
  }
  return lines;
}

function joined(upper: EntryLine, lower: EntryLine, isApart: boolean): Dates | undefined {
  const { line, dates } = upper;
  if (!lower.dates || lower.dates.isRange || dates?.to) return undefined;
  if (!dates) {
    const current = { ...lower.dates, isCurrent: true, isRange: true };
    return OPENS_WITH_PRESENT.test(line.text) ? current : undefined;
  }

  const isDangling = /^ ?[-–—](?:\t|$)/.test(line.text.slice(dates.from.span.end - line.start));
  const differ =
    namesJob(upper) !== namesJob(lower) ||
    (line.styleChanges.length > 0 && lower.line.styleChanges.length === 0);
  const isOneEntry =
    isApart && differ && !dates.isRange && upper.phrases.length < 3 && !lower.line.isSpaced;
  if (!isDangling && !isOneEntry && !/^(?:end date|to) ?:/i.test(lower.line.text)) return undefined;

  const [first, second] = [dates.from, lower.dates.from];
  const [from, to] = first.value <= second.value ? [first, second] : [second, first];
  return { from, to, isCurrent: false, isRange: true };
}
