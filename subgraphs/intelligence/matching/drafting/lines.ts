import { withPlainFigures } from '../text/years.ts';
import { isBareHeading } from './headings.ts';

export interface Line {
  text: string;
  isBullet: boolean;
}

const BULLET =
  /^(?:[-–—*+>]|[•·・▪●◦‣■✓✔➢►\uf0b7\uf0a7]|\p{Extended_Pictographic}\ufe0f?|\d\d?[.)、](?!\d)|o(?=\s))\s*/u;
const WRAPPED_WIDTH = 60;
const RUN_ON_WIDTH = 200;
/** Far beyond any real advertisement; it bounds the work that a pasted book can cause. */
const MAX_LENGTH = 50_000;

const OPENER =
  /(?<=[\p{L})+#])(?<!\b(?:of|least|[Mm]inimum|have|has|requires?|needs?|bring|with|and|or|to|over|than|including|User|Customer|Work|an?)) ?(?=(?:Experience[d]?|Working|Strong|Solid|Good|Excellent|Proven|Knowledge|Familiar(?:ity)?|Proficien(?:t|cy)|Understanding|Ability|Must|Minimum|At least|Bachelor['’]?s?|Hands-on) [\p{Ll}\d]|(?<= )\d\d?(?:\+|-\d\d?) years)/gu;

const RUN_IN_HEADING =
  /\b(?:(?:Job|Key|Minimum|Basic|Preferred|Required) )?(?:Requirements|Qualifications|Responsibilities|Duties|Benefits)(?= (?!Analy|Manag|Admin|Engineer|Special|Gather|Coord)[\p{Lu}\d])/gu;
/** Job boards end an advertisement with the answers of their form. */
const FORM_LABEL = / (?=(?:Job Type|Pay|Salary|Schedule|Work Location):)/g;

/** Copying from a web page often loses the line breaks. Headings and usual first words show where they were. */
function unrolled(line: string): string[] {
  if (line.length < RUN_ON_WIDTH) return [line];

  return line
    .replace(RUN_IN_HEADING, '\n$&:\n')
    .replace(FORM_LABEL, '\n')
    .replace(/(?:\p{Lu}[\p{L}'’]{0,20} (?:[\p{L}'’&]{1,20} ){0,3})?\p{L}{2,20}:/gu, (lead) => {
      const words = lead.slice(0, -1).split(' ');
      const at = words.findIndex(
        (word, index) => /^\p{Lu}/u.test(word) && isBareHeading(words.slice(index).join(' ')),
      );
      return at < 0 ? lead : `${words.slice(0, at).join(' ')}\n${words.slice(at).join(' ')}:\n`;
    })
    .replace(OPENER, '\n')
    .replace(/ (?=[-*] \p{Lu})/gu, '\n')
    .split('\n');
}

/** The lines as their author meant them, however they were wrapped or run together. */
export function linesOf(description: string): Line[] {
  const written = withPlainFigures(description.slice(0, MAX_LENGTH))
    .replace(/^[【[](.{2,30})[】\]]$/gm, '$1:')
    .replace(/^([^\t\n:]{4,40})\t/gm, (cell, label) => (isBareHeading(label) ? `${label}: ` : cell))
    .replace(/[^\S\r\n]+/g, ' ')
    .replace(/\*\*|__|^ ?#+ /gm, '')
    .replace(/ (?=[•·▪●] ?\S)|(?<=[.:;]) (?=[-*—] )/g, '\n')
    .split(/\r\n?|\n/)
    .flatMap(unrolled)
    .map((line) => line.trim());

  const lines: Line[] = [];
  written.forEach((line, index) => {
    const [above = '', last] = [written[index - 1], lines.at(-1)];
    const isBullet = BULLET.test(line);
    const text = line.replace(BULLET, '');
    const goesOn = /^\p{Ll}/u.test(line) || /(?:,| and| or| of| with| in| the)$/.test(above);

    if (last && !isBullet && goesOn && above.length > WRAPPED_WIDTH && !/[.:;]$/.test(above))
      last.text += ` ${text}`;
    else if (text) lines.push({ text, isBullet });
  });
  return lines;
}
