import { LIMITS } from '../../../kit/limits.ts';
import { knownHeadings } from '../read-csv.ts';
import { firstRows, type Row, type TableStream, under, UnreadableTable } from '../table.ts';
import { readSheet } from './read-sheet.ts';
import { openWorkbook, type Workbook } from './workbook.ts';

/** Null unless the sheet has people under a header. What stands above that is a title. */
async function tableOf(book: Workbook, path: string): Promise<TableStream | null> {
  const top = await firstRows(readSheet(book, path), LIMITS.importHeaderLines);
  const counts = top.map(({ cells }) => knownHeadings(cells));
  const known = Math.max(0, ...counts);
  const header = top[counts.indexOf(known)];
  if (!header || known < 2) return null;

  async function* after(line: number): AsyncGenerator<Row> {
    for await (const row of readSheet(book, path)) if (row.line > line) yield row;
  }
  const rows = (): AsyncIterable<Row> => under(header.cells, after(header.line));
  return (await firstRows(rows(), 1)).length > 0 ? { header: header.cells, rows } : null;
}

/** Reads the one sheet that lists people. */
export async function readXlsx(bytes: Buffer): Promise<TableStream> {
  const book = await openWorkbook(bytes);
  let found: TableStream | null = null;

  for (const path of book.sheetPaths) {
    const table = await tableOf(book, path);
    if (found && table) {
      throw new UnreadableTable('Several sheets list people. Save each as a file of its own.');
    }
    found ??= table;
  }

  if (!found) {
    throw new UnreadableTable(
      'No sheet has people under a header row. Name the columns, such as name, email and phone.',
    );
  }
  return found;
}
