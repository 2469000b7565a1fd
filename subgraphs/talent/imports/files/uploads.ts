import {
  type Context,
  File,
  fileStore,
  LIMITS,
  refuse,
  sql,
  transaction,
} from '../../../kit/index.ts';
import { readCsv } from '../read-csv.ts';
import { type Row, type TableStream, UnreadableTable } from '../table.ts';
import { readXlsx } from './read-xlsx.ts';
import { CSV, XLSX } from './screen.ts';

export async function openUpload(
  ctx: Context,
  id: string,
): Promise<{ mimeType: string; bytes: Buffer }> {
  const [file] = await ctx.db.find(File, { id });
  if (!file) {
    refuse('upload_gone', 'The file is no longer kept. Import it again: nobody is doubled.');
  }
  return { mimeType: file.mimeType, bytes: await fileStore(ctx.config).get(id) };
}

const TOO_LARGE = `A table may have ${LIMITS.importRows.toLocaleString('en')} rows and ${LIMITS.importColumns} columns. Split it.`;

/** Refuses a file that cannot be read, with the cause: at once, or when its rows come to the fault. */
export async function readTable(ctx: Context, id: string): Promise<TableStream> {
  const { mimeType, bytes } = await openUpload(ctx, id);
  if (mimeType !== CSV && mimeType !== XLSX)
    unreadable('This is not a table. Choose a CSV or XLSX file.');

  const { header, rows } = await (mimeType === XLSX ? readXlsx : readCsv)(bytes).catch(asRefusal);
  if (header.length > LIMITS.importColumns) unreadable(TOO_LARGE);
  return { header, rows: () => withinLimits(rows()) };
}

async function* withinLimits(rows: AsyncIterable<Row>): AsyncGenerator<Row> {
  let count = 0;

  try {
    for await (const row of rows) {
      if (++count > LIMITS.importRows) unreadable(TOO_LARGE);
      yield row;
    }
  } catch (error) {
    asRefusal(error);
  }
  if (count === 0) unreadable('There are no rows under the header.');
}

function unreadable(message: string): never {
  return refuse('unreadable_table', message, 'uploadId');
}

function asRefusal(error: unknown): never {
  if (!(error instanceof UnreadableTable)) throw error;
  return unreadable(error.message);
}

/** With any other copy that the person uploaded, but not one that a record has come to refer to. */
export async function discardUploads(outer: Context, ids: string[]): Promise<void> {
  await transaction(outer, async ({ db, config }) => {
    const gone = await db.query<{ id: string }>(sql`
      delete from platform.file
      where claimed_at is null and (sha256, uploaded_by_id) in (
        select sha256, uploaded_by_id from platform.file where id = any(${ids}))
      returning id`);
    for (const { id } of gone) await fileStore(config).remove(id);
  });
}
