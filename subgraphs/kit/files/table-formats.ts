import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { CSV_MARK, csvLine } from '../text/csv.ts';

export const CSV = 'text/csv';
export const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

export type TableRow = (string | number)[];

type Writer = (
  title: string,
  headings: string[],
  chunks: AsyncIterable<TableRow[]> | TableRow[][],
) => Promise<Buffer>;

const writeCsv: Writer = async (_, headings, chunks) => {
  const parts = [Buffer.from(CSV_MARK + csvLine(headings))];
  for await (const rows of chunks) parts.push(Buffer.from(rows.map(csvLine).join('')));
  return Buffer.concat(parts);
};

/** Text is typed and formatted as text, so that not even editing a cell makes it a formula. */
const writeXlsx: Writer = async (title, headings, chunks) => {
  const { default: excel } = await import('exceljs');
  const stream = new PassThrough();
  const written = buffer(stream);

  const book = new excel.stream.xlsx.WorkbookWriter({ stream, useStyles: true });
  const sheet = book.addWorksheet(title, { views: [{ state: 'frozen', ySplit: 1 }] });
  sheet.columns = headings.map((header) => ({ header, width: 24, style: { numFmt: '@' } }));
  sheet.getRow(1).font = { bold: true };

  for await (const rows of chunks) {
    for (const cells of rows) {
      const row = sheet.addRow(cells.map((cell) => (cell === '' ? null : cell)));
      row.eachCell((cell) => {
        if (typeof cell.value === 'number') cell.style = {};
      });
      row.commit();
    }
  }
  await book.commit();
  return written;
};

export const TABLE_FORMATS: Record<'CSV' | 'XLSX', { mimeType: string; write: Writer }> = {
  CSV: { mimeType: CSV, write: writeCsv },
  XLSX: { mimeType: XLSX, write: writeXlsx },
};
