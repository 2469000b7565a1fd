import { CSV_MARK, csvLine } from '../../subgraphs/kit/text/csv.ts';
import type { Row } from './table.ts';

/** Writes a table piece by piece, so that no more than a page is ever held. */
export interface Format {
  extension: string;
  contentType: string;
  begin(columns: string[]): string;
  row(row: Row, columns: string[], isFirst: boolean): string;
  end(rowCount: number): string;
}

const json: Format = {
  extension: 'json',
  contentType: 'application/json; charset=utf-8',
  begin: (columns) => `{"columns":${JSON.stringify(columns)},"rows":[`,
  row: ({ cells, withheld }, _, isFirst) =>
    `${isFirst ? '' : ','}\n${JSON.stringify({ ...cells, withheld })}`,
  end: (rowCount) => `\n],"rowCount":${rowCount}}\n`,
};

// A withheld cell is empty and named in the last column, so a column of numbers stays one.
const csv: Format = {
  extension: 'csv',
  contentType: 'text/csv; charset=utf-8',
  begin: (columns) => CSV_MARK + csvLine([...columns, 'withheld']),
  row: ({ cells, withheld }, columns) =>
    csvLine([...columns.map((name) => cells[name]), withheld].map(cellOf)),
  end: () => '',
};

function cellOf(value: unknown): string | number {
  if (typeof value === 'number') return value;

  // A subgraph in this process hands over its times as they are, and not as JSON.
  if (value instanceof Date) return value.toISOString();
  return Array.isArray(value) ? value.map(cellOf).join('; ') : String(value ?? '');
}

export const FORMATS = new Map([json, csv].map((format) => [format.extension, format]));
