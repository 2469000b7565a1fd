import { PALETTE, type RunStyle } from '../office/word-styles.ts';
import { UNKNOWN_COLOUR } from '../visibility.ts';

// Names and numbers in this folder are those of Microsoft's [MS-DOC].

export type Properties = RunStyle & {
  styleIndex?: number;
  characterStyleIndex?: number;
  isDeleted?: boolean;
  isInTable?: boolean;
  endsRow?: boolean;
  /** A table within a table marks the ends of its cells and rows as paragraphs. */
  endsInnerCell?: boolean;
  endsInnerRow?: boolean;
  /** Where in the data stream the properties stand that were too large for their page. */
  moreAt?: number;
  /** 1 in a table, and more in a table within one. */
  depth?: number;
  /** On a row's end: the colours of its cells, and that of the whole table. */
  cellColours?: (string | undefined)[];
  tableColour?: string;
};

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

const NUMBERED_COLOURS = [undefined, ...PALETTE.values()];

/** Word 97 packs two numbered colours and a pattern into two bytes. */
function oldShadeOf(shd: Buffer): string | undefined {
  const bits = shd.readUInt16LE();
  const pattern = bits >> 10;
  if (bits === PATTERNS.none) return undefined;
  if (pattern === PATTERNS.solid) return NUMBERED_COLOURS[bits & 31] ?? '000000';
  return pattern === PATTERNS.clear ? NUMBERED_COLOURS[(bits >> 5) & 31] : UNKNOWN_COLOUR;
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
  [0x2a42, (operand) => ({ colour: NUMBERED_COLOURS[operand.readUInt8()] })],
  [0x6870, (operand) => ({ colour: colourAt(operand, 0) })],
  [0x2a0c, (operand) => (operand[0] ? { background: NUMBERED_COLOURS[operand[0]] } : {})],
  [0x4a30, (operand) => ({ characterStyleIndex: operand.readUInt16LE() })],
  [0xca71, shading],
  [0xc64d, shading],
  [0xd609, cellShading(2, oldShadeOf)],
  [0xd612, cellShading(SHADING_BYTES, shadeOf)],
  [0xd660, (operand) => ({ tableColour: shadeOf(operand) })],
  [0x6649, (operand) => ({ depth: operand.readUInt32LE() })],
  [0x2416, (operand) => ({ isInTable: isOn(operand) })],
  [0x2417, (operand) => ({ endsRow: isOn(operand) })],
  [0x244b, (operand) => ({ endsInnerCell: isOn(operand) })],
  [0x244c, (operand) => ({ endsInnerRow: isOn(operand) })],
  [0x6646, (operand) => ({ moreAt: operand.readUInt32LE() })],
  [0x460b, (operand) => ({ isList: operand.readUInt16LE() !== 0 })],
]);

export function readSprms(list: Buffer): Properties {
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
