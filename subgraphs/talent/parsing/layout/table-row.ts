import { type Line, PLAIN, textOf } from '../document.ts';
import { findPeriod } from '../fields/dates.ts';
import { headingKind } from '../fields/headings.ts';
import { isBlank } from '../formats/office/line-writer.ts';

const TAB = { ...PLAIN, text: '\t' };

/** Puts the cells of one table row into reading order. */
export function tableRow(row: Line[][]): Line[] {
  const cells = row.filter((cell) => !cell.every(isBlank));
  const filled = cells.map((cell) => cell.filter((line) => !isBlank(line)));

  const hasHeading = (cell: Line[]) => cell.some((line) => headingKind(textOf(line)));
  const isDateCell = (cell: Line[]) =>
    cell.length <= 3 && cell.some((line) => findPeriod(textOf(line)));

  // A sidebar's last section does not go on in the main column.
  if (cells.length === 2 && filled.every((cell) => cell.length > 3 && hasHeading(cell))) {
    return cells.flatMap((cell, place) =>
      cell.map((line): Line => ({ ...line, lane: place === 0 ? 'left' : 'right' })),
    );
  }

  // Cells that are whole columns of the page are read one after the other.
  const isRecord =
    filled.every((cell) => cell.length === 1) ||
    (filled.some(isDateCell) && !filled.some(hasHeading));
  if (cells.length < 2 || !isRecord) return cells.flat();

  const height = Math.max(...filled.map((cell) => cell.length));
  return Array.from({ length: height }, (_, index) => {
    const beside = filled.flatMap((cell) => cell[index] ?? []);
    return {
      runs: beside.flatMap((line, place) => (place === 0 ? line.runs : [TAB, ...line.runs])),
      links: beside.flatMap((line) => line.links ?? []),
      isBullet: beside[0]?.isBullet,
      isSpaced: index === 0 && height > 1,
    };
  });
}
