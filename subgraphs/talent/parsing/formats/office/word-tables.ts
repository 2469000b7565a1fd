import { type RunStyle, runStyle, shadingOf, valueOf } from './word-styles.ts';
import { child, type Element, findAll } from './xml.ts';

/** What a table style sets, for the whole table and for parts such as `firstRow` or `band1Horz`. */
export type TableStyle = Map<string, RunStyle>;

type Place = { index: number; count: number };

const WHOLE = 'wholeTable';
const LOOKS = {
  firstRow: 0x20,
  lastRow: 0x40,
  firstColumn: 0x80,
  lastColumn: 0x100,
  noHBand: 0x200,
  noVBand: 0x400,
};

function formatOf(part: Element): RunStyle {
  const background = shadingOf(child(part, 'w:tcPr')) ?? shadingOf(child(part, 'w:tblPr'));
  const { colour, vanish } = runStyle(child(part, 'w:rPr'));
  return {
    ...(background && { background }),
    ...(colour && { colour }),
    ...(vanish && { vanish }),
  };
}

/** Every table style, with what it inherits. */
export function tableStyles(root: Element): Map<string, TableStyle> {
  const definitions = new Map(
    findAll(root, 'w:style')
      .filter(({ attributes }) => attributes['w:type'] === 'table')
      .map((style) => [style.attributes['w:styleId'] ?? '', style]),
  );

  const resolve = (id: string | undefined, depth = 0): TableStyle => {
    const style = id === undefined || depth > 20 ? undefined : definitions.get(id);
    if (!style) return new Map();

    const parts = resolve(valueOf(style, 'w:basedOn'), depth + 1);
    for (const part of [style, ...findAll(style, 'w:tblStylePr')]) {
      const name = part === style ? WHOLE : (part.attributes['w:type'] ?? WHOLE);
      parts.set(name, { ...parts.get(name), ...formatOf(part) });
    }
    return parts;
  };
  return new Map([...definitions.keys()].map((id) => [id, resolve(id)]));
}

/** What the style gives one cell. The table's `w:tblLook` says which of the style's parts it uses. */
export function cellStyle(
  style: TableStyle,
  properties: Element | undefined,
  row: Place,
  column: Place,
): RunStyle {
  const look = child(properties, 'w:tblLook')?.attributes ?? {};
  const uses = (flag: keyof typeof LOOKS) => {
    const own = look[`w:${flag}`];
    return own
      ? /^(?:1|true|on)$/.test(own)
      : (Number.parseInt(look['w:val'] ?? '04A0', 16) & LOOKS[flag]) !== 0;
  };

  // Bands are counted from after the heading row or column.
  const band = ({ index }: Place, hasHeading: boolean) => ((index + Number(hasHeading)) % 2) + 1;
  const [isTop, isBottom] = [
    uses('firstRow') && row.index === 0,
    uses('lastRow') && row.index === row.count - 1,
  ];
  const [isLeft, isRight] = [
    uses('firstColumn') && column.index === 0,
    uses('lastColumn') && column.index === column.count - 1,
  ];

  const applying = [
    WHOLE,
    !uses('noVBand') && !isLeft && !isRight && `band${band(column, uses('firstColumn'))}Vert`,
    !uses('noHBand') && !isTop && !isBottom && `band${band(row, uses('firstRow'))}Horz`,
    isLeft && 'firstCol',
    isRight && 'lastCol',
    isTop && 'firstRow',
    isBottom && 'lastRow',
    (isTop || isBottom) && (isLeft || isRight) && `${isTop ? 'n' : 's'}${isLeft ? 'w' : 'e'}Cell`,
  ];
  return Object.assign({}, ...applying.map((part) => (part ? style.get(part) : undefined)));
}
