import { endOf, type TextLine } from '../layout/compose.ts';
import { NAME_PARTICLES, NOT_NAMES } from '../words/names.ts';
import { keyOf, wordsOf } from '../words/vocabulary.ts';
import { headingKind, looseHeadingKind } from './headings.ts';
import { isPlace, isSchool, titleScore } from './phrase-kinds.ts';

export type Candidate = {
  value: string;
  start: number;
  end: number;
  line: TextLine;
  isLabelled: boolean;
};

const LABEL =
  /^(?:(?:full |candidate |applicant )?name(?: \/ surname)?|first name\(s\) ?\/ ?surname\(s\)|nom(?: et prénom| complet)?|nombre(?: y apellidos| completo)?|vor- und nachname|nome|имя|фио)(?: ?:\s?|\t)/i;
const PREFIX =
  /^[^\p{L}\p{N}]{0,4}(?:(?:curriculum vitae|r[eé]sum[eé]|lebenslauf|cv)(?: of| von| de)?[\s:–—-]+|(?:hi|hello)[,!] (?:i['’ ]a?m|my name is) )?(?:(?:dr|prof|mr|mrs|ms|miss|mme|herr|frau|ing|dipl\.-ing)\.? )*/iu;
/** What may follow a name with only a space before it. */
const AFTER_NAME =
  /(?:['’]s)? (?=\S*[\d@]|(?:[Ee]-?[Mm]ail|EMAIL|Phone|Mobile|Tel|Contact|R[eé]sum[eé]|RESUME|CV|Curriculum|Senior|Junior|MBA|PMP|CPA|PhD)\b)/;
const PIECE = /[^\t,|•·—–(:]+/g;

/** Whatever begins on the line and is shaped like a name. */
export const nameCandidates = (line: TextLine, below: TextLine[], bodySize: number): Candidate[] =>
  [...stacked(line, below, bodySize), ...candidatesIn(line)].filter(({ value }) =>
    isNameShaped(
      value,
      line.size > bodySize * 1.3 ||
        (line.start === 0 && value === line.text && value.split(' ').length < 4),
    ),
  );

function candidatesIn(line: TextLine): Candidate[] {
  if (line.isBullet || line.text.length > 300) return [];

  const label = LABEL.exec(line.text)?.[0] ?? '';
  const skipped = label.length + (PREFIX.exec(line.text.slice(label.length))?.[0].length ?? 0);
  const rest = line.text.slice(skipped).replaceAll(/ [-/] /g, ' | ');
  const pieces = [...rest.matchAll(PIECE)]
    .slice(0, 4)
    .map(({ 0: piece, index }) => ({ piece, index }));

  // `Roe, Jane`, and a name whose parts stand far apart.
  const whole =
    /^[\p{L}'’-]+(?:, |\t)[\p{L}'’-]+$/u.test(rest) && !pieces.some(({ piece }) => isPlace(piece))
      ? [{ piece: rest, index: 0 }]
      : [];
  // A title may follow the name in other type, with nothing between them.
  const leading = line.styleChanges
    .filter((at) => at > skipped && titleScore(line.text.slice(at)) > 1)
    .slice(0, 1)
    .map((at) => ({ piece: line.text.slice(skipped, at), index: 0 }));

  const end = line.start === 0 ? rest.search(AFTER_NAME) : -1;
  const opening = /^[^\t,|•·—–(:]+$/.test(rest.slice(0, Math.max(0, end)))
    ? [{ piece: rest.slice(0, end), index: 0 }]
    : [];

  return [...whole, ...leading, ...opening, ...pieces.slice(opening.length)].map(
    ({ piece, index }) => {
      const start = line.start + skipped + index + piece.length - piece.trimStart().length;
      const value = piece.trim().replace('\t', ' ');
      return {
        value,
        start,
        end: start + value.length,
        line,
        isLabelled: label !== '' && index === 0,
      };
    },
  );
}

/** A large name often has the given name on one line and the family name on the next. */
function stacked(line: TextLine, below: TextLine[], bodySize: number): Candidate[] {
  // Plain text has no sizes to tell by, so there it is the first two lines, of a word each.
  const isLarge = line.size > bodySize * 1.3;
  const next = isLarge
    ? below.find(
        ({ size }) => size > bodySize * 1.3 && Math.abs(size - line.size) < line.size * 0.3,
      )
    : below[0];
  if (
    !next ||
    !(
      isLarge ||
      (line.start === 0 &&
        /^\p{L}+ \p{L}+$/u.test(`${line.text} ${next.text}`) &&
        !isPlace(next.text))
    )
  )
    return [];

  const cell = ({ text }: TextLine) => text.split('\t', 1)[0] ?? '';
  const [first, second] = [cell(line), cell(next)];
  if (
    (first.includes(' ') && (second.includes(' ') || next.size !== line.size)) ||
    second.length < 2 ||
    titleScore(second) > 0 ||
    headingKind(second)
  )
    return [];

  const end = Math.min(endOf(next), next.start + second.length);
  return [{ value: `${first} ${second}`, start: line.start, end, line, isLabelled: false }];
}

function isNameShaped(value: string, isProminent: boolean): boolean {
  const words = value.split(' ');
  if (words.length > 6 || !/^\p{L}[\p{L}\p{M} .,'’"“”-]{1,60}$/u.test(value)) return false;
  if (wordsOf(value).some((word) => NOT_NAMES.has(word)) || looseHeadingKind(value)) return false;
  if (/\.\p{Ll}/u.test(value) || headingKind(value) || isSchool(value) || isPlace(value))
    return false;

  return (
    isProminent ||
    words.every((word) => !/^\p{Ll}+$/u.test(word) || NAME_PARTICLES.has(keyOf(word)))
  );
}
