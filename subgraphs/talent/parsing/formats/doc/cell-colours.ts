import { propertiesAt, type Stretch } from './stretches.ts';

/** Deeper than any layout goes. */
const DEEPEST_TABLE = 10;

/**
 * Gives the colour of the cell that an offset lies in, or else of the cell around its table. `marks`
 * end cells, rows and paragraphs: a row says how its cells are shaded only at its end.
 */
export function cellColours(
  marks: { offset: number; isCellMark: boolean }[],
  paragraphs: Stretch[],
): (offset: number) => string | undefined {
  const levels = Array.from(
    { length: DEEPEST_TABLE },
    (): { cells: Stretch[]; open: number[] } => ({ cells: [], open: [] }),
  );

  for (const { offset, isCellMark } of marks) {
    const own = propertiesAt(paragraphs, offset) ?? {};
    const level = levels[isCellMark ? 0 : (own.depth ?? 1) - 1];

    if (own.endsRow || own.endsInnerRow) {
      for (const [place, end] of level?.open.splice(0).entries() ?? []) {
        level?.cells.push({
          end,
          properties: { background: own.cellColours?.[place] ?? own.tableColour },
        });
      }
    } else if (isCellMark || own.endsInnerCell) level?.open.push(offset);
  }
  for (const { cells } of levels) cells.sort((a, b) => a.end - b.end);

  return (offset) =>
    levels
      .slice(0, propertiesAt(paragraphs, offset)?.depth ?? 1)
      .map(({ cells }) => propertiesAt(cells, offset)?.background)
      .findLast(Boolean);
}
