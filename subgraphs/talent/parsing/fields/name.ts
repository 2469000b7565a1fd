import type { ParsedField } from '../../../kit/contracts/cv.ts';
import type { TextLine } from '../layout/compose.ts';
import { median } from '../layout/rows.ts';
import { RARE_NAMES } from '../words/names.ts';
import { keyOf, wordsOf } from '../words/vocabulary.ts';
import { type Candidate, nameCandidates } from './name-candidates.ts';
import { organisationScore, titleScore } from './phrase-kinds.ts';
import { linesOf, type Section } from './sections.ts';

type Setting = {
  lineNumber: number;
  isAtTop: boolean;
  bodySize: number;
  /** The letters of the CV's e-mail and profile addresses, which tend to spell the name. */
  addresses: string;
};

const ADDRESS = /@|linkedin|github/i;
const GIVEN_NAME =
  /^(?:first name|given name|vorname|prénom|nombre) ?[:\t]\s?([\p{L} '’-]{2,40})$/imu;
const FAMILY_NAME =
  /^(?:last name|surname|family name|nachname|name|nom|apellidos?) ?[:\t]\s?([\p{L} '’-]{2,40})$/imu;

/** The name is the most prominent thing near the top that is shaped like one. */
export function readName(sections: Section[], text: string): ParsedField | null {
  const inParts = readParts(text);
  if (inParts) return inParts;

  const [best, ...rest] = rankCandidates(sections, text);
  if (!best || best.score < 0.1) return null;

  const { value, start, end, score } = best;
  const rival = rest.find((other) => !keyOf(value).includes(keyOf(other.value)));
  const isClear =
    score >= 3 && score - (rival?.score ?? 0) >= 1 && value.includes(' ') && !opensWithTitle(value);
  return { value, confidence: isClear ? 0.95 : 0.6, span: { start, end } };
}

function rankCandidates(sections: Section[], text: string): (Candidate & { score: number })[] {
  const lines = sections
    .filter(({ kind }) => kind !== 'references')
    .flatMap((section) => section.lines)
    .filter(({ page }, index) => page === 0 || index < 30)
    .slice(0, 250);
  const top = new Set(linesOf(sections, 'header', 'personal'));
  const bodySize = median(lines.map(({ size }) => size));
  const marked = text
    .slice(0, 20_000)
    .split('\n')
    .filter((line) => ADDRESS.test(line));
  const addresses = keyOf(
    marked
      .flatMap((line) => line.split(/\s/))
      .filter((word) => ADDRESS.test(word))
      .join(''),
  );

  return lines
    .flatMap((line, lineNumber) => {
      const setting = { lineNumber, isAtTop: top.has(line), bodySize, addresses };
      if (!couldWin(line, setting)) return [];

      const below = lines.slice(lineNumber + 1, lineNumber + 3);
      return nameCandidates(line, below, bodySize).map((candidate) => ({
        ...candidate,
        score: weigh(candidate, setting),
      }));
    })
    .toSorted((a, b) => b.score - a.score);
}

/** Further down and in ordinary type, only a label or the e-mail address can speak for a name. */
const couldWin = (
  { text, size }: TextLine,
  { lineNumber, isAtTop, bodySize, addresses }: Setting,
) =>
  isAtTop ||
  lineNumber < 3 ||
  size > bodySize ||
  /[:\t]/.test(text) ||
  wordsOf(text.slice(0, 80)).some((word) => word.length > 2 && addresses.includes(word));

const opensWithTitle = (value: string) => titleScore(value.split(' ').slice(0, -1).join(' ')) > 0;

function weigh({ value, start, line, isLabelled }: Candidate, setting: Setting): number {
  const words = wordsOf(value);
  const inAddress = words.filter(
    (word) => word.length > 2 && setting.addresses.includes(word),
  ).length;
  // Baker and Cook are family names as well as trades.
  const tradeWeight = inAddress > 0 && !opensWithTitle(value) ? -1.5 : -3.5;

  const signs = {
    large: Math.min(4, Math.max(0, (line.size / setting.bodySize - 1) * 5)),
    early: Math.max(0, 3 - setting.lineNumber) * 0.9,
    atTop: setting.isAtTop ? 1 : -1.5,
    inAddress: Math.min(inAddress, 2) * 1.5,
    labelled: isLabelled ? 5 : 0,
    inMidLine: start > line.start && !isLabelled ? -0.5 : 0,
    oneWord: words.length === 1 ? -3 : 0,
    trade: titleScore(value) > 0 ? tradeWeight : 0,
    rare: words.some((word) => RARE_NAMES.has(word)) ? -2 : 0,
    organisation: organisationScore(value) > 1 ? -3 : 0,
  };
  return Object.values(signs).reduce((sum, sign) => sum + sign);
}

/** A form asks for the given and the family name on two lines. */
function readParts(text: string): ParsedField | null {
  const top = text.slice(0, 1500);
  const [given, family] = [GIVEN_NAME.exec(top), FAMILY_NAME.exec(top)];
  if (!given || !family) return null;

  const start = Math.min(given.index, family.index);
  const end = Math.max(given.index + given[0].length, family.index + family[0].length);
  return { value: `${given[1]} ${family[1]}`, confidence: 0.9, span: { start, end } };
}
