/** A file that cannot be read as it is. The message names the cause, for whoever chose the file. */
export class UnreadableTable extends Error {}

/** A row that cannot be imported. The message is stored, so it never quotes a cell. */
export class RefusedRow extends Error {}

export interface Row {
  /** Where the row ends in the file, counted from 1. */
  line: number;
  cells: string[];
}

export interface Table {
  header: string[];
  rows: Row[];
}

/** A table that is never held whole: each call of `rows` reads it from the top. */
export interface TableStream {
  header: string[];
  rows(): AsyncIterable<Row>;
}

/** Leaves out the header and its repeats. */
export async function* under(header: string[], rows: AsyncIterable<Row>): AsyncGenerator<Row> {
  for await (const row of rows) {
    const { line, cells } = row;
    if (cells.every((cell, index) => cell === header[index])) continue;

    if (cells.slice(header.length).some(Boolean)) {
      throw new UnreadableTable(
        `Line ${line} has ${cells.length} values but the header has ${header.length}. Put quotes around a value that holds the separator.`,
      );
    }
    yield row;
  }
}

export async function* inChunks(rows: AsyncIterable<Row>, size: number): AsyncGenerator<Row[]> {
  let chunk: Row[] = [];

  for await (const row of rows) {
    if (chunk.push(row) < size) continue;
    yield chunk;
    chunk = [];
  }
  if (chunk.length > 0) yield chunk;
}

/** Reads no further than it must. */
export async function firstRows(rows: AsyncIterable<Row>, most: number): Promise<Row[]> {
  const chunks = inChunks(rows, most);
  const { value = [] } = await chunks.next();

  await chunks.return(undefined);
  return value;
}

export async function wholeTable({ header, rows }: TableStream): Promise<Table> {
  return { header, rows: await firstRows(rows(), Infinity) };
}
