import { fold } from './vocabulary.ts';

const MONTH_LANGUAGES = 'id tr cs hu ro fi sv da nb pl uk ru el he nl pt it es fr de en'.split(' ');
/** Spellings that no locale has, and common slips. */
const OTHER_SPELLINGS = Object.entries({
  1: 'jänner janurary',
  2: 'fév febuary',
  3: 'mrz maerz',
  9: 'sept setiembre',
});

function monthNames(language: string): [string, number][] {
  // Beside a day, many languages put the month in another case.
  const forms = [{ month: 'long' }, { month: 'long', day: 'numeric' }, { month: 'short' }] as const;

  return forms.flatMap((form) => {
    const format = new Intl.DateTimeFormat(language, { ...form, timeZone: 'UTC' });
    return Array.from({ length: 12 }, (_, index): [string, number] => {
      const parts = format.formatToParts(Date.UTC(2001, index, 15));
      return [parts.find(({ type }) => type === 'month')?.value ?? '', index + 1];
    });
  });
}

/** The number of each month by its folded name. A later language wins where two disagree. */
export const MONTHS = new Map(
  [
    ...MONTH_LANGUAGES.flatMap(monthNames),
    ...OTHER_SPELLINGS.flatMap(([month, names]) =>
      names.split(' ').map((name): [string, number] => [name, Number(month)]),
    ),
  ].map(([name, month]) => [fold(name).replace('.', ''), month]),
);

const list = (phrases: string) =>
  [...new Set(phrases.split(/,\s+/).flatMap((phrase) => [phrase, fold(phrase)]))]
    .toSorted((a, b) => b.length - a.length)
    .join('|');

export const SEASON = list(
  'spring, summer, summers, fall, autumn, winter, sommer, été, verano, q1, q2, q3, q4',
);

export const PRESENT =
  list(`present, presently, present day, current, currently, now, today, ongoing, onwards, continuing, date, till date,
  till now, heute, aktuell, jetzt, laufend, dato, présent, aujourd'hui, aujourd’hui, actuel, actuellement, ce jour,
  en cours, maintenant, presente, actualidad, la actualidad, actual, actualmente, hoy, la fecha, oggi, in corso, atual,
  o momento, heden, nu, obecnie, nadal, prezent, současnost, pågående, halen, günümüz, devam ediyor, sekarang,
  настоящее время, наст. время, н.в., дотепер, теперішній час, היום, σήμερα, 至今, 現在, 현재`);

export const UNTIL = list(
  'to, until, till, through, bis, à, au, jusqu’à, a, al, hasta, até, tot, по',
);

export const SINCE = list('since, seit, ab, depuis, desde, с');

export const FROM = list('from, von, de, du, del');
