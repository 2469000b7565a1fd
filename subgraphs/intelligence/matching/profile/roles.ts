import {
  CONFIDENT,
  type ParsedCv,
  type ParsedField,
  type Span,
} from '../../../kit/contracts/cv.ts';
import { withPlainFigures } from '../text/years.ts';
import { CAREER_BREAK, isCareerBreak } from './personal-details.ts';

/** A job in a CV. It runs from month `from` up to month `to`, counted from year 0. */
export interface Role {
  span: Span;
  title: Span | null;
  dates: Span | null;
  from: number;
  to: number;
}

/** A bare year stands for its middle, so that 2018–2020 is two years. */
function monthOf(date: string): number {
  const [year = 0, month = 7] = date.split('-').map(Number);
  return year * 12 + month - 1;
}

function period(start: string | undefined, end: string | undefined, today: number) {
  if (!start) return { from: 0, to: 0 };

  const from = monthOf(start);
  const shortest = start.length === 4 ? 6 : 1;
  const to = Math.min(today, Math.max(end ? monthOf(end) : 0, from + shortest));
  return to > from ? { from, to } : { from: 0, to: 0 };
}

const YEAR = String.raw`(?:(\d\d?)[./])?((?:19|20)\d\d)(?!\d)`;
const NOW =
  'present|current|now|today|date|наст|н\\. ?в|сейчас|тепер|obecnie|heute|היום|כיום|الآن|至今|現在|현재|halen|günümüz|devam|σήμερα|वर्तमान|حاليا|heden|oggi|atual|nuvarande';
// In an unknown language, a word that ends the line stands for "now". "Excel 2016 - charts" is no job.
const OPEN_END = String.raw`(?:\p{L}+ )?(?:${NOW})|(?<=^[\d./ ]+[–—~-]\s*)\p{L}+(?: \p{L}+)?$`;
const RANGE = new RegExp(
  String.raw`${YEAR}[^\n–—~～〜-]{0,8}[–—~～〜-]\s*(?:[^\n\d]{0,14}${YEAR}|${OPEN_END})`,
  'iu',
);
const STUDY =
  /univers|college|school|bachelor|master|institut|schule|studi|uniwers|üniversite|универ|універ|институт|колледж|бакалавр|магистр|אוניברסיט|תואר|جامعة|大学|대학|πανεπιστ|विश्वविद्यालय|egyetem|yliopisto|univerz/i;
const MAX_HEADING = 70;
const MAX_DATES = 30;

/** When no heading was recognised, a range of years still marks a job, in any language. */
function rolesByYears({ text, sections }: ParsedCv, receivedOn: string): Role[] {
  const lines = Array.from(
    withPlainFigures(text).matchAll(/[^\n]+(?:(?<=\d ?[–—-])\n[^\n]+)?/g),
    ({ index, 0: line }) => ({
      line,
      start: index,
      end: index + line.length,
      range: RANGE.exec(line),
    }),
  );
  const isHeading = (at: number) => {
    const { line = '', range = null } = lines[at] ?? {};
    return !range && line.length < MAX_HEADING && /^\s*\p{L}.*[^.]$/u.test(line);
  };

  const entries = lines.flatMap(({ line, range, start, end }, at) => {
    if (!range) return [];
    // Dates on a line of their own have the title just above or below.
    const reach = line.replace(/\P{L}/gu, '').length < 20 ? 2 : 0;
    let first = at;
    while (at - first < reach && first > 1 && isHeading(first - 1)) first -= 1;
    let last = at;
    while (last - at < reach && isHeading(last + 1)) last += 1;

    const title = {
      start: lines[first]?.start ?? start,
      end: Math.min(lines[last]?.end ?? end, start + 3 * MAX_HEADING),
    };
    const dates = {
      start: start + range.index,
      end: Math.min(end, start + range.index + MAX_DATES),
    };
    return [{ range, title, dates }];
  });

  return entries.flatMap(({ range, title, dates }, at) => {
    const heading = text.slice(title.start, title.end);
    const section = sections.find(
      ({ span }) => span.start <= dates.start && dates.start < span.end,
    );
    if (section?.kind === 'education' || STUDY.test(heading) || CAREER_BREAK.test(heading))
      return [];

    const [, fromMonth, fromYear, toMonth, toYear] = range;
    const date = (year = '', month = '') =>
      month && Number(month) <= 12 ? `${year}-${month}` : year;
    const end = toYear ? date(toYear, toMonth) : receivedOn;
    const next = Math.min(
      entries[at + 1]?.title.start ?? Infinity,
      section?.span.end ?? text.length,
    );
    const span = { start: title.start, end: Math.max(next, dates.end) };
    return [{ span, title, dates, ...period(date(fromYear, fromMonth), end, monthOf(receivedOn)) }];
  });
}

const covering = ({ span }: ParsedField, other: ParsedField | null): Span => ({
  start: Math.min(span.start, other?.span.start ?? Infinity),
  end: Math.max(span.end, other?.span.end ?? 0),
});

export function rolesOf(cv: ParsedCv, receivedOn: string): Role[] {
  // With no heading for its jobs the parser only guesses, by words that another language lacks.
  if (cv.work.length === 0 || !cv.sections.some(({ kind }) => kind === 'work')) {
    const byYears = rolesByYears(cv, receivedOn);
    if (byYears.length >= cv.work.length) return byYears;
  }

  return cv.work
    .filter((job) => !isCareerBreak(job))
    .map(({ span, title, employer, startDate, endDate, isCurrent }) => ({
      span,
      // Where the parser could not tell the title from the employer, either may be the title.
      title: title && (title.confidence < CONFIDENT ? covering(title, employer) : title.span),
      dates: startDate && covering(startDate, endDate),
      ...period(startDate?.value, isCurrent ? receivedOn : endDate?.value, monthOf(receivedOn)),
    }));
}

/** Months in any of the roles: overlaps count once, and it does not matter when they were. */
export function monthsIn(roles: Role[]): number {
  let months = 0;
  let reached = 0;
  for (const { from, to } of roles.toSorted((a, b) => a.from - b.from)) {
    months += Math.max(0, to - Math.max(from, reached));
    reached = Math.max(reached, to);
  }
  // The last month is worked too. It is added once, so that a gap between two jobs adds nothing.
  return months && months + 1;
}
