import { DAY } from '../../../kit/durations.ts';
import { LIMITS } from '../../../kit/limits.ts';
import { hasContent } from '../read-csv.ts';
import { type Row, UnreadableTable } from '../table.ts';
import { tooLarge } from './workbook-parts.ts';
import { isWritten, plainText, type Workbook } from './workbook.ts';

interface Cell {
  column: number;
  type?: string;
  style?: string;
  value: string;
}

/** The rows that hold something. A formula gives the value that was saved with it. */
export async function* readSheet(book: Workbook, path: string): AsyncGenerator<Row> {
  const ready: Row[] = [];
  let row: Row = { line: 0, cells: [] };
  let cell: Cell = { column: -1, value: '' };

  let characters = 0;

  // A row or a cell that does not give its place follows the one before.
  const pieces = book.readPart(path, {
    open(name, { r: place, t: type, s: style }) {
      if (name === 'row') {
        const stated = /^\d{1,7}$/.test(place ?? '') ? Number(place) : 0;
        row = { line: Math.max(stated, row.line + 1), cells: [] };
        cell = { column: -1, value: '' };
      }
      if (name === 'c')
        cell = { column: place ? columnOf(place) : cell.column + 1, type, style, value: '' };
    },
    text(piece, name, parent) {
      if (name === 'v' || isWritten(name, parent)) cell.value += piece;
    },
    close(name) {
      if (name === 'c') {
        const text = textOf(book, cell);
        characters += text.length;
        if (characters > LIMITS.importSheetCharacters) tooLarge();
        fill(row, cell.column, text);
      }
      if (name === 'row' && hasContent(row.cells)) ready.push(row);
    },
  });

  for await (const _ of pieces) yield* ready.splice(0);
}

function fill({ line, cells }: Row, column: number, text: string): void {
  if (!text) return;
  if (column >= LIMITS.importColumns) {
    throw new UnreadableTable(
      `Line ${line} has a value beyond column ${LIMITS.importColumns}. Remove it.`,
    );
  }

  while (cells.length < column) cells.push('');
  cells[column] = text;
}

function columnOf(place: string): number {
  const letters = /^[A-Z]{0,4}/.exec(place)?.[0] ?? '';
  return [...letters].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function textOf({ texts, isDate, epoch }: Workbook, { type = 'n', style, value }: Cell): string {
  if (value === '' || type === 'e') return '';
  if (type === 's') return texts[Number(value)] ?? '';
  if (type === 'b') return String(value === '1');
  if (type === 'd') return value.slice(0, 10);
  if (type !== 'n') return plainText(value);
  if (!isDate[Number(style ?? 0)]) return String(Number(value));

  const time = new Date(epoch + Math.round(Number(value) * DAY));
  return time.toJSON()?.slice(0, 10) ?? 'Invalid date';
}
