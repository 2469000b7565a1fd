import type { DataSubject } from '../../kit/contracts/erasure.ts';
import { type Context, sql } from '../../kit/index.ts';
import { isTheirName } from './is-their-name.ts';
import { listOf } from './list-of.ts';

const IS_UNFILED = sql`intake.state not in ('RESOLVED_NEW_CANDIDATE', 'RESOLVED_EXISTING_CANDIDATE')`;

/** Arrivals that wait in the inbox or were set aside: the same file, or their address and name. */
export async function unfiledArrivalsOf(
  ctx: Context,
  { candidateIds, addresses, names }: Pick<DataSubject, 'candidateIds' | 'addresses' | 'names'>,
): Promise<string[]> {
  const byFile = await listOf(
    ctx,
    sql`
    select intake.id from talent.intake
    join talent.document on document.intake_id = intake.id and document.type_key = 'cv'
    join platform.file on file.id = document.file_id
    where ${IS_UNFILED} and file.sha256 in (
      select sha256 from talent.document own join platform.file on file.id = own.file_id
      where own.candidate_id = any(${candidateIds}) and own.type_key = 'cv')`,
  );

  const byAddress = await ctx.db.query<{ id: string; address: string; name: string | null }>(sql`
    select intake.id, address, coalesce(stated_name, read_name) as name
    from talent.intake join talent.arrival_address on intake_id = intake.id
    where ${IS_UNFILED} and address = any(${addresses})`);
  const theirs = byAddress.filter(({ name, address }) =>
    names.some((own) => isTheirName(name, own, address)),
  );

  return [...new Set([...byFile, ...theirs.map(({ id }) => id)])];
}
