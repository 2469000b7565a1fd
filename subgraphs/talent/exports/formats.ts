import { PassThrough } from 'node:stream';
import { buffer } from 'node:stream/consumers';
import { CSV_MARK, csvLine } from '../../kit/text/csv.ts';
import type { CandidateExportFormat } from '../generated.ts';
import { CSV, XLSX } from '../imports/files/screen.ts';

type Writer = (headings: string[], chunks: AsyncIterable<string[][]>) => Promise<Buffer>;

const writeCsv: Writer = async (headings, chunks) => {
  const parts = [Buffer.from(CSV_MARK + csvLine(headings))];
  for await (const rows of chunks) parts.push(Buffer.from(rows.map(csvLine).join('')));
  return Buffer.concat(parts);
};

/** Cells are typed and formatted as text, so that not even editing one makes it a formula. */
const writeXlsx: Writer = async (headings, chunks) => {
  const { default: excel } = await import('exceljs');
  const stream = new PassThrough();
  const written = buffer(stream);

  const book = new excel.stream.xlsx.WorkbookWriter({ stream, useStyles: true });
  const sheet = book.addWorksheet('Candidates', { views: [{ state: 'frozen', ySplit: 1 }] });
  sheet.columns = headings.map((header) => ({ header, width: 24, style: { numFmt: '@' } }));
  sheet.getRow(1).font = { bold: true };

  for await (const rows of chunks) {
    for (const cells of rows) sheet.addRow(cells.map((cell) => cell || null)).commit();
  }
  await book.commit();
  return written;
};

export const FORMATS: Record<CandidateExportFormat, { mimeType: string; write: Writer }> = {
  CSV: { mimeType: CSV, write: writeCsv },
  XLSX: { mimeType: XLSX, write: writeXlsx },
};
