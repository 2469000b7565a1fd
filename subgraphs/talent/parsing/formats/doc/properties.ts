import type { RunStyle } from '../office/word-styles.ts';
import { UNKNOWN_COLOUR, WHITE } from '../visibility.ts';

// Names and numbers in this folder are those of Microsoft's [MS-DOC].

export type Properties = RunStyle & {
  styleIndex?: number;
  isDeleted?: boolean;
  isInTable?: boolean;
  endsRow?: boolean;
  /** 1 in a table, and more in a table within one. */
  depth?: number;
  /** On a row's end: the colours of its cells, and that of the whole table. */
  cellColours?: (string | undefined)[];
  tableColour?: string;
};

/** Properties that hold for the bytes of the main stream up to `end`. */
export type Stretch = { end: number; properties: Properties };

const PAGE_BYTES = 512;
const OPERAND_BYTES = [1, 1, 2, 4, 2, 2, 0, 3];
const TABLE_DEFINITION = 0xd608;
const isOn = (operand: Buffer) => (operand.readUInt8() & 1) === 1;
const colourAt = (operand: Buffer, at: number) =>
  operand[at + 3] === 0 ? operand.toString('hex', at, at + 3) : undefined;

const SHADING_BYTES = 10;
const PATTERNS = { clear: 0, solid: 1, none: 0xffff };

function shadeOf(shd: Buffer): string | undefined {
  const pattern = shd.length < SHADING_BYTES ? PATTERNS.none : shd.readUInt16LE(8);
  if (pattern === PATTERNS.none) return undefined;
  if (pattern === PATTERNS.solid) return colourAt(shd, 0) ?? '000000';
  return pattern === PATTERNS.clear ? colourAt(shd, 4) : UNKNOWN_COLOUR;
}

/** Word 97 names one of sixteen colours, of which 0 is none and 8 is white. */
function oldShadeOf(shd: Buffer): string | undefined {
  const bits = shd.readUInt16LE();
  return [0, 8, 0x7ff].includes(bits >> 5) ? undefined : UNKNOWN_COLOUR;
}

function shading(operand: Buffer): Properties {
  const background = shadeOf(operand);
  return background ? { background } : {};
}

const cellShading =
  (size: number, read: typeof shadeOf) =>
  (operand: Buffer): Properties => ({
    cellColours: Array.from({ length: Math.floor(operand.length / size) }, (_, cell) =>
      read(operand.subarray(cell * size)),
    ),
  });

const SPRMS = new Map<number, (operand: Buffer) => Properties>([
  [0x0800, (operand) => ({ isDeleted: isOn(operand) })],
  [0x0835, (operand) => ({ bold: isOn(operand) })],
  [0x0836, (operand) => ({ italic: isOn(operand) })],
  [0x083c, (operand) => ({ vanish: isOn(operand) })],
  [0x4a43, (operand) => ({ size: operand.readUInt16LE() / 2 })],
  [0x2a42, (operand) => ({ colour: operand[0] === 8 ? WHITE : undefined })],
  [0x6870, (operand) => ({ colour: colourAt(operand, 0) })],
  [0x2a0c, (operand) => (operand[0] && operand[0] !== 8 ? { background: UNKNOWN_COLOUR } : {})],
  [0xca71, shading],
  [0xc64d, shading],
  [0xd609, cellShading(2, oldShadeOf)],
  [0xd612, cellShading(SHADING_BYTES, shadeOf)],
  [0xd660, (operand) => ({ tableColour: shadeOf(operand) })],
  [0x6649, (operand) => ({ depth: operand.readUInt32LE() })],
  [0x2416, (operand) => ({ isInTable: isOn(operand) })],
  [0x2417, (operand) => ({ endsRow: isOn(operand) })],
  // A row with many cells keeps its properties elsewhere; nothing but a row's end grows so large.
  [0x6646, () => ({ endsRow: true, isInTable: true, tableColour: UNKNOWN_COLOUR })],
  [0x460b, (operand) => ({ isList: operand.readUInt16LE() !== 0 })],
]);

function readSprms(list: Buffer): Properties {
  const properties: Properties = {};

  for (let at = 0; at + 3 <= list.length;) {
    const sprm = list.readUInt16LE(at);
    const fixed = OPERAND_BYTES[sprm >> 13];
    const start = at + (fixed ? 2 : 3);
    const declared =
      list.readUInt8(at + 2) + (sprm === TABLE_DEFINITION ? 256 * (list[at + 3] ?? 0) : 0);

    at = start + (fixed || declared);
    if (at <= list.length) Object.assign(properties, SPRMS.get(sprm)?.(list.subarray(start, at)));
  }
  return properties;
}

/** Reads the formatting pages that a PlcBteChpx or a PlcBtePapx points to. */
export function readStretches(
  main: Buffer,
  index: Buffer,
  kind: 'characters' | 'paragraphs',
): Stretch[] {
  const pageCount = Math.max(0, Math.floor((index.length - 4) / 8));

  return Array.from({ length: pageCount }).flatMap((_, number) => {
    const start = index.readUInt32LE(4 * (pageCount + 1 + number)) * PAGE_BYTES;
    const page = main.subarray(start, start + PAGE_BYTES);
    const count = page.readUInt8(PAGE_BYTES - 1);

    return Array.from({ length: count }, (__, place) => {
      const at = 2 * page.readUInt8(4 * (count + 1) + place * (kind === 'characters' ? 1 : 13));
      const read = kind === 'characters' ? readChpx : readPapx;
      return {
        end: page.readUInt32LE(4 * (place + 1)),
        properties: at ? read(page.subarray(at)) : {},
      };
    });
  });
}

const readChpx = (bytes: Buffer) => readSprms(bytes.subarray(1, 1 + bytes.readUInt8()));

function readPapx(bytes: Buffer): Properties {
  const words = bytes.readUInt8();
  const body = words ? bytes.subarray(1, 2 * words) : bytes.subarray(2, 2 + 2 * bytes.readUInt8(1));
  return body.length < 2 ? {} : { styleIndex: body.readUInt16LE(), ...readSprms(body.subarray(2)) };
}

export function propertiesAt(stretches: Stretch[], offset: number): Properties | undefined {
  let [low, high] = [0, stretches.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((stretches[middle]?.end ?? 0) > offset) high = middle;
    else low = middle + 1;
  }
  return stretches[low]?.properties;
}

/** The paragraph styles of the style sheet, each with what it inherits. */
export function readStyles(sheet: Buffer): Properties[] {
  if (sheet.length < 6) return [];

  const baseBytes = sheet.readUInt16LE(4);
  const styles: { parent?: number; own?: Properties }[] = [];

  for (
    let at = 2 + sheet.readUInt16LE();
    at + 2 <= sheet.length;
    at += 2 + sheet.readUInt16LE(at)
  ) {
    const style = sheet.subarray(at + 2, at + 2 + sheet.readUInt16LE(at));
    if (style.length < baseBytes + 2 || (style.readUInt8(2) & 15) !== 1) {
      styles.push({});
      continue;
    }

    const paragraph = style.subarray(baseBytes + 4 + 2 * style.readUInt16LE(baseBytes));
    const length = paragraph.length < 2 ? 0 : paragraph.readUInt16LE();
    const characters = paragraph.subarray(4 + length + (length % 2));
    const own = { ...readSprms(paragraph.subarray(4, 2 + length)), ...readSprms(characters) };
    styles.push({ parent: style.readUInt16LE(2) >> 4, own });
  }

  const resolve = (index = -1, depth = 0): Properties =>
    styles[index] && depth < 20
      ? { ...resolve(styles[index].parent, depth + 1), ...styles[index].own }
      : {};
  return styles.map((_, index) => resolve(index));
}
