import iconv from 'iconv-lite';
import type { Extraction } from '../../document.ts';
import { Unreadable } from '../../failure.ts';
import { LIMITS } from '../../limits.ts';
import { endCell, endLine, endRow, finish, type Flow, newFlow } from '../office/flow.ts';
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
import type { RunStyle } from '../office/word-styles.ts';
import { FLOATING_SHAPE, insideFrame, UNKNOWN_COLOUR } from '../visibility.ts';
import { CHARACTERS, CODE_PAGES, OPTIONAL_GROUPS_READ, SKIPPED_GROUPS } from './control-words.ts';
import { tokenize } from './tokens.ts';

/** What holds until the group's closing brace. */
type Group = {
  target: 'text' | 'skipped' | 'fonttbl' | 'colortbl' | 'fldinst' | 'listtext' | 'sv';
  flow: Flow;
  style: RunStyle;
  shading?: string;
  font?: number;
  isInTable?: boolean;
  isOptional?: boolean;
  fallbackLength: number;
};

type Reader = Tally & {
  flows: Record<'header' | 'body' | 'footer', Flow>;
  colours: (string | undefined)[];
  colour: string;
  codePage: number;
  fontPages: Map<number | undefined, number | undefined>;
  /** How many bytes still stand in for the last `\u`, for programs without Unicode. */
  toSkip: number;
  /** The colours of the row's cells, and how many of them have been defined. */
  cellColours: (string | undefined)[];
  definedCells: number;
  hasShapes: boolean;
};

export function readRtf(bytes: Uint8Array): Extraction {
  const source = Buffer.from(bytes).toString('latin1');
  const flows = { header: newFlow(), body: newFlow(), footer: newFlow() };
  const hasShapes = /\\sn fillColor\}\{\\sv (?!16777215)/.test(source);
  const reader: Reader = {
    flows,
    hasShapes,
    colours: [],
    colour: '',
    codePage: 1252,
    fontPages: new Map(),
    toSkip: 0,
    cellColours: [],
    definedCells: 0,
    ...newTally(),
  };

  const outer: Group[] = [];
  let group: Group = { target: 'text', flow: flows.body, style: {}, fallbackLength: 1 };

  for (const token of tokenize(source)) {
    if (token.type === 'open') {
      if (outer.push(group) > LIMITS.nesting) throw new Unreadable('cut_off');
      group = { ...group, style: { ...group.style } };
    } else if (token.type === 'close') group = outer.pop() ?? group;
    else if (group.target === 'skipped') continue;
    else if (token.type === 'word') control(reader, group, token.word, token.value);
    else if (token.type === 'bytes') readBytes(reader, group, token.bytes);
  }
  if (outer.length > 0) throw new Unreadable('cut_off');

  return toExtraction(Object.values(flows).flatMap(finish), reader);
}

function readBytes(reader: Reader, group: Group, all: string): void {
  const bytes = all.slice(reader.toSkip);
  reader.toSkip = Math.max(0, reader.toSkip - all.length);

  if (group.target === 'fldinst') addLink(group.flow.line, hyperlinkTarget(bytes));
  if (group.target === 'colortbl') {
    for (const _ of bytes.matchAll(/;/g)) {
      reader.colours.push(reader.colour || undefined);
      reader.colour = '';
    }
  }

  const page = `cp${reader.fontPages.get(group.font) ?? reader.codePage}`;
  if (group.target === 'text')
    emit(reader, group, iconv.decode(Buffer.from(bytes, 'latin1'), page));
}

function emit(reader: Reader, { target, flow, style, shading, isInTable }: Group, text: string) {
  const page = reader.hasShapes ? FLOATING_SHAPE : undefined;
  const cell = reader.cellColours[flow.row.length] ?? insideFrame(page);
  const background = style.background ?? shading ?? (isInTable ? cell : page);
  if (target === 'text') write(flow.line, text, { ...style, background }, reader);
}

function control(reader: Reader, group: Group, word: string, value: number | undefined): void {
  const isUnknown = group.isOptional && !OPTIONAL_GROUPS_READ.has(word);
  group.isOptional = word === '*';
  if (isUnknown || SKIPPED_GROUPS.has(word)) {
    group.target = 'skipped';
    return;
  }

  const character = word === 'u' ? String.fromCharCode(value ?? 32) : CHARACTERS.get(word);
  if (character) emit(reader, group, character);
  reader.toSkip = word === 'u' ? group.fallbackLength : 0;

  setUp(reader, group, word, value ?? 0);
  format(reader, group, word, value);
  if (group.target === 'text') structure(reader, group, word, value);
}

function setUp(reader: Reader, group: Group, word: string, value: number): void {
  if (word === 'fonttbl' || word === 'colortbl' || word === 'fldinst' || word === 'sv')
    group.target = word;
  if (word === 'ansicpg' && iconv.encodingExists(`cp${value}`)) reader.codePage = value;
  if (word === 'fcharset') reader.fontPages.set(group.font, CODE_PAGES.get(value));
  if (word === 'uc') group.fallbackLength = value;
  if (['red', 'green', 'blue'].includes(word)) reader.colour += value.toString(16).padStart(2, '0');
  if (/^header[lrf]?$/.test(word)) group.flow = reader.flows.header;
  if (/^footer[lrf]?$/.test(word)) group.flow = reader.flows.footer;
}

function format({ colours }: Reader, group: Group, word: string, value: number | undefined): void {
  const { style } = group;

  if (word === 'plain')
    group.style = style.background === UNKNOWN_COLOUR ? { background: UNKNOWN_COLOUR } : {};
  if (word === 'f') group.font = value;
  if (word === 'fs' && value) style.size = value / 2;
  if (word === 'b') style.bold = value !== 0;
  if (word === 'i') style.italic = value !== 0;
  if (word === 'v') style.vanish = value !== 0;
  if (word === 'cf') style.colour = colours[value ?? 0];
  if (['highlight', 'cb', 'chcbpat'].includes(word))
    style.background = value ? colours[value] : undefined;
  if (word === 'cbpat') group.shading = colours[value ?? 0];
}

function structure(reader: Reader, group: Group, word: string, value: number | undefined): void {
  const { flow } = group;

  if (word === 'pard') Object.assign(group, { isInTable: false, shading: undefined });
  if (word === 'shptxt' && reader.hasShapes) group.style.background = UNKNOWN_COLOUR;
  if (word === 'intbl') group.isInTable = true;
  // A table within a table gives its colours only after its text.
  if (word === 'itap' && Number(value) > 1) group.shading ??= UNKNOWN_COLOUR;
  if (word === 'column') startColumn(reader);
  if (word === 'trowd') Object.assign(reader, { cellColours: [], definedCells: 0 });
  if (word === 'clcbpat') reader.cellColours[reader.definedCells] = reader.colours[value ?? 0];
  if (word === 'cellx') reader.definedCells += 1;
  if (word === 'cell' || word === 'row') startFrame(reader);
  if (['par', 'line', 'page', 'sect', 'nestcell'].includes(word))
    endLine(flow, group.isInTable ?? false);
  if (word === 'cell') endCell(flow);
  if (word === 'row') endRow(flow);
  if (word === 'listtext' || word === 'pntext') {
    group.target = 'listtext';
    flow.line.isBullet = true;
  }
}
