// What is left of tables and grids once they are lines of text.
import { sliceLine, type TextLine } from '../layout/compose.ts';
import { FIGURE_COLUMNS } from '../words/labels.ts';
import { keyOf } from '../words/vocabulary.ts';
import { findPeriod } from './dates.ts';

const MOST_ENTRIES_BESIDE = 4;
const MOST_LINES_BESIDE = 3;

const cellsOf = (line: TextLine): TextLine[] =>
  Array.from(line.text.matchAll(/[^\t]+/g), ({ 0: cell, index }) =>
    sliceLine(line, index, index + cell.length),
  );

/** `Employer | Position | From | To` */
function namesColumns({ text }: TextLine): boolean {
  const cells = text.split(/[\t|]/).filter((cell) => cell.trim());
  return (
    cells.length > 2 && !/\d\d/.test(text) && cells.some((cell) => FIGURE_COLUMNS.has(keyOf(cell)))
  );
}

function datesSeveral(line: TextLine): boolean {
  const cells = line.text.split('\t');
  return (
    cells.length > 1 &&
    cells.length <= MOST_ENTRIES_BESIDE &&
    cells.every((cell) => findPeriod(cell)?.isRange)
  );
}

/** Leaves out the names of columns, and puts entries that stand side by side one after the other. */
export function withoutTables(section: TextLine[]): TextLine[] {
  const lines = section.filter((line) => !namesColumns(line));

  for (let at = 0; at < lines.length; at += 1) {
    const dated = lines[at];
    if (!dated || !datesSeveral(dated)) continue;

    const columns = cellsOf(dated);
    const isBeside = (index: number) =>
      Math.abs(index - at) <= MOST_LINES_BESIDE &&
      lines[index]?.text.split('\t').length === columns.length;
    let [first, last] = [at, at];
    while (isBeside(first - 1)) first -= 1;
    while (isBeside(last + 1) && !lines[last + 1]?.isSpaced) last += 1;

    const rows = lines.slice(first, last + 1).map(cellsOf);
    const stacked = columns.flatMap((_, column) => rows.flatMap((cells) => cells[column] ?? []));
    lines.splice(first, rows.length, ...stacked);
    at = first + stacked.length - 1;
  }
  return lines;
}
