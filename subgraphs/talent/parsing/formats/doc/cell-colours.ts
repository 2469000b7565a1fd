import { UNKNOWN_COLOUR } from '../visibility.ts';
import { propertiesAt, type Stretch } from './properties.ts';

/**
 * Gives the colour of the cell that an offset lies in. `marks` are the offsets of the marks that end
 * cells and rows: a row says how its cells are shaded only at its end.
 */
export function cellColours(
  marks: number[],
  paragraphs: Stretch[],
): (offset: number) => string | undefined {
  const cells: Stretch[] = [];
  let open: number[] = [];

  for (const mark of marks) {
    const row = propertiesAt(paragraphs, mark);
    if (!row?.endsRow) {
      open.push(mark);
      continue;
    }

    for (const [place, end] of open.entries()) {
      cells.push({ end, properties: { background: row.cellColours?.[place] ?? row.tableColour } });
    }
    open = [];
  }
  cells.sort((a, b) => a.end - b.end);

  // The cells of a table within a table are marked in another way, and are not followed.
  return (offset) =>
    (propertiesAt(paragraphs, offset)?.depth ?? 1) > 1
      ? UNKNOWN_COLOUR
      : propertiesAt(cells, offset)?.background;
}
