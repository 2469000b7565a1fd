import { Refusal } from '../../kit/errors.ts';
import { type Context, requireUploads, rowLoader, sql } from '../../kit/index.ts';
import type { ImportRemark, ImportTable, QueryCandidateImportRemarksArgs } from '../generated.ts';
import { type CandidateImportRow, candidateImports } from './entities.ts';
import { readTable } from './files/uploads.ts';
import { guessMapping } from './rows/mapping.ts';
import type { Row } from './table.ts';

const SAMPLED_ROWS = 200;

export async function previewTable(ctx: Context, uploadId: string): Promise<ImportTable | null> {
  try {
    await requireUploads(ctx, [uploadId], () => 'uploadId');
    const { header, rows } = await readTable(ctx, uploadId);
    const guesses = guessMapping(header);

    const top: Row[] = [];
    let rowCount = 0;
    for await (const row of rows()) if (rowCount++ < SAMPLED_ROWS) top.push(row);

    const columns = header.map((heading, index) => ({
      heading,
      guess: guesses[index],
      samples: top.flatMap(({ cells }) => cells[index]?.slice(0, 100) || []).slice(0, 3),
    }));
    return { rowCount, columns };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;

    const [fault] = error.userErrors;
    return fault?.code === 'not_found'
      ? null
      : { rowCount: 0, columns: [], problem: fault?.message };
  }
}

export function recentImports(ctx: Context): Promise<CandidateImportRow[]> {
  return ctx.db.query(sql`
    select * from talent.candidate_import
    where ${candidateImports.visible(ctx)} and not is_dry_run order by id desc limit 20`);
}

export async function remarksOf(
  ctx: Context,
  { importId, afterLine }: QueryCandidateImportRemarksArgs,
): Promise<ImportRemark[]> {
  if (!(await candidateImports.load(ctx, importId))) return [];

  return ctx.db.query(sql`
    select * from talent.import_remark where import_id = ${importId} and line > ${afterLine ?? 0}
    order by line limit 100`);
}

export const waitingOf = rowLoader<{ id: string; count: number }>(
  ({ db }, ids) =>
    db.query(sql`
      select payload ->> 'importId' as id, count(*)::integer from talent.intake
      where source_key = 'import' and payload ->> 'importId' = any(${ids}::text[]) and resolved_at is null
      group by 1`),
  ({ id }) => id,
);
