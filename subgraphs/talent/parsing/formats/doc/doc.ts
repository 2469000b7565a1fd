import CFB from 'cfb';
import iconv from 'iconv-lite';
import type { Extraction } from '../../document.ts';
import { Unreadable } from '../../failure.ts';
import { LIMITS } from '../../limits.ts';
import { endCell, endLine, endRow, finish, newFlow } from '../office/flow.ts';
import {
  addLink,
  hyperlinkTarget,
  newTally,
  startColumn,
  startFrame,
  type Tally,
  toExtraction,
  write,
} from '../office/line-writer.ts';
import { FLOATING_SHAPE, insideFrame, UNKNOWN_COLOUR } from '../visibility.ts';
import { cellColours } from './cell-colours.ts';
import type { Properties } from './properties.ts';
import { propertiesAt, readStretches, withLargeProperties } from './stretches.ts';
import { readStyles } from './styles.ts';

/** `offset` is the character's place in the main stream, by which its formatting is found. */
type Character = { text: string; offset: number };
type Formatting = (offset: number, isInBody: boolean) => { paragraph: Properties; run: Properties };

const FIRST_SUPPORTED_VERSION = 0xc0;
const FLAGS = { encrypted: 0x100, secondTable: 0x200 };
const TABLES = { styles: 0xa2, characters: 0xfa, paragraphs: 0x102, pieces: 0x1a2 };
const STORIES = [
  'body',
  'footnotes',
  'margins',
  'macros',
  'comments',
  'endnotes',
  'boxes',
  'marginBoxes',
];
const MARK = {
  cell: '\x07',
  shape: '\x08',
  column: '\x0e',
  field: '\x13',
  result: '\x14',
  fieldEnd: '\x15',
  hyphen: '\x1e',
};

/** Word 97 to 2003. The libraries for it give bare text, in which hidden words look like any other. */
export function readDoc(bytes: Uint8Array): Extraction {
  const container = CFB.parse(Buffer.from(bytes));
  const stream = (name: string) => Buffer.from(CFB.find(container, `/${name}`)?.content ?? []);

  const main = stream('WordDocument');
  const flags = main.readUInt16LE(0x0a);
  if (flags & FLAGS.encrypted) throw new Unreadable('encrypted');
  if (main.readUInt16LE(2) < FIRST_SUPPORTED_VERSION) throw new Unreadable('unsupported_format');

  const tables = stream(flags & FLAGS.secondTable ? '1Table' : '0Table');
  const table = (at: number) =>
    tables.subarray(main.readUInt32LE(at)).subarray(0, main.readUInt32LE(at + 4));

  const characters = readPieces(main, table(TABLES.pieces));
  const styles = readStyles(table(TABLES.styles));
  const runs = readStretches(main, table(TABLES.characters), 'characters');
  const paragraphs = withLargeProperties(
    readStretches(main, table(TABLES.paragraphs), 'paragraphs'),
    stream('Data'),
  );
  const hasShapes = characters.some(({ text }) => text === MARK.shape);

  const cellColourAt = cellColours(
    characters
      .filter(({ text }) => text === MARK.cell || text === '\r')
      .map(({ text, offset }) => ({ offset, isCellMark: text === MARK.cell })),
    paragraphs,
  );

  const formatting: Formatting = (offset, isInBody) => {
    const own = propertiesAt(paragraphs, offset);
    const page = hasShapes ? FLOATING_SHAPE : undefined;
    const around = hasShapes && !isInBody ? UNKNOWN_COLOUR : page;
    const background = own?.isInTable ? (cellColourAt(offset) ?? insideFrame(around)) : around;
    const paragraph = { background, ...styles[own?.styleIndex ?? 0], ...own };
    const run = propertiesAt(runs, offset);
    return { paragraph, run: { ...styles[run?.characterStyleIndex ?? -1], ...run } };
  };

  // The stories follow one another in the text, and the header gives the length of each.
  const stories = new Map(
    STORIES.map((name, index) => [name, characters.splice(0, main.readUInt32LE(0x4c + 4 * index))]),
  );
  const tally = newTally();
  const lines = ['marginBoxes', 'margins', 'boxes', 'body'].flatMap((name) =>
    readStory(stories.get(name) ?? [], (offset) => formatting(offset, name === 'body'), tally),
  );
  return toExtraction(lines, tally);
}

function readPieces(main: Buffer, clx: Buffer): Character[] {
  let at = 0;
  while (clx[at] === 1) at += 3 + clx.readUInt16LE(at + 1);

  const pieces = clx.subarray(at + 5);
  const count = (clx.readUInt32LE(at + 1) - 4) / 12;
  const characters: Character[] = [];

  for (let index = 0; index < count; index += 1) {
    const length = pieces.readUInt32LE(4 * index + 4) - pieces.readUInt32LE(4 * index);
    if (characters.length + length > LIMITS.characters) throw new Unreadable('too_much_text');

    const place = pieces.readUInt32LE(4 * (count + 1) + 8 * index + 2);
    const [start, width] = place & 0x40000000 ? [(place & 0x3fffffff) / 2, 1] : [place, 2];
    const source = main.subarray(start, start + length * width);
    if (source.length < length * width) throw new Unreadable('cut_off');

    const decoded = width === 1 ? iconv.decode(source, 'cp1252') : source.toString('utf16le');
    decoded
      .split('')
      .forEach((text, step) => characters.push({ text, offset: start + step * width }));
  }
  return characters;
}

function readStory(
  story: Character[],
  formatting: (offset: number) => ReturnType<Formatting>,
  tally: Tally,
) {
  const flow = newFlow();
  let instruction: string | undefined;

  for (const { text, offset } of story) {
    const { paragraph, run } = formatting(offset);

    if (text === MARK.field) instruction = '';
    else if (text === MARK.result || text === MARK.fieldEnd) {
      addLink(flow.line, hyperlinkTarget(instruction ?? ''));
      instruction = undefined;
    } else if (instruction !== undefined) instruction += text;
    else if (text === MARK.column) startColumn(tally);
    else if (text === MARK.cell && paragraph.endsRow) endRow(flow);
    else if (text === MARK.cell || '\r\v\f'.includes(text)) {
      flow.line.isBullet = paragraph.isList;
      if (text === MARK.cell || paragraph.endsInnerCell) startFrame(tally);
      if (text === MARK.cell) endCell(flow);
      else endLine(flow, paragraph.isInTable ?? false);
    } else if (!run.isDeleted && text !== '\x1f') {
      write(flow.line, text === MARK.hyphen ? '-' : text, { ...paragraph, ...run }, tally);
    }
  }
  return finish(flow);
}
