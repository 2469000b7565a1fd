import { PassThrough } from 'node:stream';
import { CSV_MARK, csvLine } from '../text/csv.ts';

export const CSV = 'text/csv';
export const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

export type TableRow = (string | number)[];

type Chunks = AsyncIterable<TableRow[]> | TableRow[][];

/** Gives the file piece by piece, as its rows come. */
type Writer = (title: string, headings: string[], chunks: Chunks) => AsyncIterable<Buffer>;

const writeCsv: Writer = async function* (_, headings, chunks) {
  yield Buffer.from(CSV_MARK + csvLine(headings));
  for await (const rows of chunks) yield Buffer.from(rows.map(csvLine).join(''));
};

const writeXlsx: Writer = async function* (title, headings, chunks) {
  const stream = new PassThrough();
  fillWorkbook(stream, title, headings, chunks).catch((error: Error) => stream.destroy(error));
  yield* stream;
};

/** Text is typed and formatted as text, so that not even editing a cell makes it a formula. */
async function fillWorkbook(
  stream: PassThrough,
  title: string,
  headings: string[],
  chunks: Chunks,
): Promise<void> {
  const { default: excel } = await import('exceljs');

  const book = new excel.stream.xlsx.WorkbookWriter({ stream, useStyles: true });
  const sheet = book.addWorksheet(title, { views: [{ state: 'frozen', ySplit: 1 }] });
  sheet.columns = headings.map((header) => ({ header, width: 24, style: { numFmt: '@' } }));
  sheet.getRow(1).font = { bold: true };

  for await (const rows of chunks) {
    if (stream.destroyed) return;

    for (const cells of rows) {
      const row = sheet.addRow(cells.map((cell) => (cell === '' ? null : cell)));
      row.eachCell((cell) => {
        if (typeof cell.value === 'number') cell.style = {};
      });
      row.commit();
    }
  }
  await book.commit();
}

export const TABLE_FORMATS: Record<'CSV' | 'XLSX', { mimeType: string; write: Writer }> = {
  CSV: { mimeType: CSV, write: writeCsv },
  XLSX: { mimeType: XLSX, write: writeXlsx },
};
