import { CSV_MARK, csvLine } from '../text/csv.ts';
import { type Chunks, writeXlsx } from './write-xlsx.ts';

export const CSV = 'text/csv';
export const XLSX = 'application/vnd.openxmlformats-officedocument.spreadsheetml.sheet';

/** Gives the file piece by piece, as its rows come. */
type Writer = (title: string, headings: string[], chunks: Chunks) => AsyncIterable<Buffer>;

const writeCsv: Writer = async function* (_, headings, chunks) {
  yield Buffer.from(CSV_MARK + csvLine(headings));
  for await (const rows of chunks) yield Buffer.from(rows.map(csvLine).join(''));
};

export const TABLE_FORMATS: Record<'CSV' | 'XLSX', { mimeType: string; write: Writer }> = {
  CSV: { mimeType: CSV, write: writeCsv },
  XLSX: { mimeType: XLSX, write: writeXlsx },
};
