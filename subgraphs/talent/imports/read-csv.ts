import { isAscii } from 'node:buffer';
import { pipeline, Readable } from 'node:stream';
import { setImmediate as breathe } from 'node:timers/promises';
import chardet from 'chardet';
import { CsvError, type Info, parse, type Parser } from 'csv-parse';
import iconv from 'iconv-lite';
import { LIMITS } from '../../kit/limits.ts';
import { guessField } from './columns.ts';
import { firstRows, type Row, type TableStream, under, UnreadableTable } from './table.ts';

const SEPARATORS = [',', ';', '\t', '|'];
const PIECE_BYTES = 64 * 1024;

// A row with no letter or digit is empty, or a ruled line.
export function hasContent(cells: string[]): boolean {
  return cells.some((cell) => /[\p{L}\p{N}]/u.test(cell));
}

export function knownHeadings(cells: string[]): number {
  return new Set(cells.map(guessField).filter(Boolean)).size;
}

/** The text after its first `skipped` characters, with one kind of line end. */
async function* piecesOf(bytes: Buffer, encoding: string, skipped = 0): AsyncGenerator<string> {
  const decoder = iconv.getDecoder(encoding);
  let [held, toSkip] = ['', skipped];

  for (let start = 0; start < bytes.length; start += PIECE_BYTES) {
    const isLast = start + PIECE_BYTES >= bytes.length;
    const decoded =
      held +
      decoder.write(bytes.subarray(start, start + PIECE_BYTES)) +
      ((isLast && decoder.end()) || '');

    // Half a line end, or half a character, waits for its other half.
    held = !isLast && /[\r\uD800-\uDBFF]/.test(decoded.slice(-1)) ? decoded.slice(-1) : '';
    const text = decoded.slice(0, decoded.length - held.length).replace(/\r\n?/g, '\n');
    if (text.includes('\0')) {
      throw new UnreadableTable(
        'The file is not plain text. Save it as "CSV UTF-8" and try again.',
      );
    }

    if (text.length > toSkip) yield text.slice(toSkip);
    toSkip = Math.max(0, toSkip - text.length);
    await breathe();
  }
}

/** The parser holds a row whole, and its own limit does not count empty cells. */
async function* withinRowLimit(
  pieces: AsyncIterable<string>,
  { info }: Parser,
  linesBefore: number,
): AsyncGenerator<string> {
  let open = { row: 0, line: 1, length: 0 };

  for await (const piece of pieces) {
    const row = info.records + info.empty_lines;
    if (row !== open.row) open = { row, line: info.lines, length: 0 };

    if (open.length > LIMITS.importRowCharacters) {
      throw new UnreadableTable(
        `The row near line ${linesBefore + open.line} has more than ${LIMITS.importRowCharacters.toLocaleString('en')} characters. Check that each quotation mark is closed.`,
      );
    }
    open.length += piece.length;
    yield piece;
  }
}

async function* readRows(
  pieces: AsyncIterable<string>,
  delimiter: string,
  linesBefore: number,
): AsyncGenerator<Row> {
  const parser = parse({
    delimiter,
    record_delimiter: '\n',
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    skip_empty_lines: true,
    info: true,
  });
  // A failure anywhere in it is thrown by the loop below.
  const records: AsyncIterable<{ record: string[]; info: Info }> = pipeline(
    Readable.from(withinRowLimit(pieces, parser, linesBefore), { highWaterMark: 1 }),
    parser,
    () => {},
  );

  try {
    for await (const { record, info } of records) {
      const cells = record.map((cell) => cell.trim());
      if (hasContent(cells)) yield { line: linesBefore + info.lines, cells };
    }
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;

    throw new UnreadableTable(
      error.code === 'CSV_QUOTE_NOT_CLOSED'
        ? 'A value opens with a quotation mark that is never closed. Close or remove it.'
        : `Line ${linesBefore + Number(error.lines)} is not valid CSV. Check its quotation marks.`,
    );
  }
}

/** The line and separator that give the most known headings. What stands above is a title. */
function findHeader(text: string): { index: number; offset: number; separator: string } {
  let best = { index: 0, offset: 0, separator: ',', known: 0 };
  let offset = 0;

  for (const [index, line] of text.split('\n', LIMITS.importHeaderLines).entries()) {
    for (const separator of SEPARATORS) {
      const known = knownHeadings(line.split(separator, LIMITS.importColumns));
      if (known > best.known) best = { index, offset, separator, known };
    }
    offset += line.length + 1;
  }

  if (best.known === 0) {
    throw new UnreadableTable(
      `No header row was found in the first ${LIMITS.importHeaderLines} lines. Name the columns, such as id, name, email and phone, and separate them with commas, semicolons or tabs.`,
    );
  }
  return best;
}

/** Detection holds up the server for seconds on a large file, and learns nothing from plain ASCII. */
function sampleOf(bytes: Buffer): Buffer {
  const pieces = Array.from({ length: Math.ceil(bytes.length / PIECE_BYTES) }, (_, index) =>
    bytes.subarray(index * PIECE_BYTES, (index + 1) * PIECE_BYTES),
  );
  return Buffer.concat(pieces.filter((piece) => !isAscii(piece)).slice(0, 5));
}

/** Reads separated values in any common encoding, without title, empty rows or repeated headers. */
export async function readCsv(bytes: Buffer): Promise<TableStream> {
  if (bytes.length > LIMITS.dedupeFileBytes) {
    throw new UnreadableTable('The file is larger than 100 MB. Split it into smaller files.');
  }
  const encoding = chardet.detect(sampleOf(bytes)) ?? 'utf8';

  let [top, lines] = ['', 0];
  for await (const piece of piecesOf(bytes, encoding)) {
    top += piece;
    lines += piece.split('\n').length - 1;
    if (lines >= LIMITS.importHeaderLines) break;
  }
  if (top.trim() === '') throw new UnreadableTable('The file is empty.');

  const { index, offset, separator } = findHeader(top);
  const read = (): AsyncIterable<Row> =>
    readRows(piecesOf(bytes, encoding, offset), separator, index);
  const header = (await firstRows(read(), 1))[0]?.cells ?? [];

  return { header, rows: () => under(header, read()) };
}
