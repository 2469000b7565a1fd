import { type DataSubject, findDataSubject } from '../../kit/contracts/erasure.ts';
import { type Context, implement, requireSystem, type Sql, sql } from '../../kit/index.ts';
import { deadLettersNaming } from './dead-letters.ts';
import { isTheirName } from './is-their-name.ts';

export async function listOf({ db }: Context, select: Sql): Promise<string[]> {
  const rows = await db.query<{ value: string }>(sql`
    select distinct value::text from (${select}) found (value) where value is not null order by 1`);
  return rows.map(({ value }) => value);
}

/** The ids of all the records that are one person with this one. */
export function recordsOf(ctx: Context, candidateId: string | undefined): Promise<string[]> {
  return listOf(
    ctx,
    sql`
    select record.id from talent.shared_candidate named
    join talent.candidate record on named.survivor_id in (record.id, record.merged_into_id)
    where named.id = ${candidateId}`,
  );
}

export const findSubject = implement(
  findDataSubject,
  async (ctx, { candidateId }): Promise<DataSubject> => {
    requireSystem(ctx);
    const candidateIds = await recordsOf(ctx, candidateId);
    const theirs = sql`candidate_id = any(${candidateIds})`;

    const applicationIds = await listOf(
      ctx,
      sql`select id from talent.application where ${theirs}`,
    );
    const filed = await listOf(
      ctx,
      sql`
    select created_from_intake_id from talent.candidate where id = any(${candidateIds})
    union select intake_id from talent.intake_resolution where ${theirs}
    union select intake_id from talent.application where ${theirs}
    union select intake_id from talent.document where ${theirs}`,
    );

    // An address that was given once and is now another candidate's is left to them.
    const addresses = await listOf(
      ctx,
      sql`
    select lower(address) from (
      select address from talent.candidate_email where ${theirs}
      union select address from talent.message where ${theirs} and status <> 'RECEIVED'
      union select jsonb_array_elements_text(stated -> 'emails') from talent.intake
      where id = any(${filed}) and jsonb_typeof(stated -> 'emails') = 'array') given
    except select lower(address) from talent.candidate_email where not ${theirs}`,
    );

    // With those that they arrived under, which an edit or a merge may have replaced.
    const names = await listOf(
      ctx,
      sql`
    select unnest(array[display_name, full_name_original]) from talent.candidate
    where id = any(${candidateIds}) and erased_at is null
    union select unnest(array[stated ->> 'name', cv #>> '{name, value}']) from talent.intake
    left join talent.document on document.intake_id = intake.id and document.type_key = 'cv'
    left join talent.parse_result using (parse_attempt_id)
    where intake.id = any(${filed})`,
    );

    const intakeIds = [
      ...filed,
      ...(await unfiledArrivals(ctx, candidateIds, { addresses, names })),
    ];
    const documentIds = await listOf(
      ctx,
      sql`
    select id from talent.document where coalesce(first_version_id, id) in (
      select coalesce(first_version_id, id) from talent.document
      where ${theirs} or intake_id = any(${intakeIds}) or application_id = any(${applicationIds}))`,
    );

    const deadLetterIds = await deadLettersNaming(ctx, { addresses, names, intakeIds });
    return {
      candidateIds,
      applicationIds,
      intakeIds,
      documentIds,
      deadLetterIds,
      names,
      addresses,
    };
  },
);

const IS_UNFILED = sql`intake.state not in ('RESOLVED_NEW_CANDIDATE', 'RESOLVED_EXISTING_CANDIDATE')`;

/** Arrivals that wait in the inbox or were set aside: the same file, or their address and name. */
async function unfiledArrivals(
  ctx: Context,
  candidateIds: string[],
  { addresses, names }: Pick<DataSubject, 'addresses' | 'names'>,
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
    select intake.id, address, coalesce(stated ->> 'name', cv #>> '{name, value}') as name
    from talent.intake
    left join talent.document on document.intake_id = intake.id and document.type_key = 'cv'
    left join talent.parse_result using (parse_attempt_id),
      unnest(array[lower(stated #>> '{emails, 0}'), lower(cv #>> '{emails, 0, value}')]) as address
    where ${IS_UNFILED} and address = any(${addresses})`);
  const theirs = byAddress.filter(({ name, address }) =>
    names.some((own) => isTheirName(name, own, address)),
  );

  return [...new Set([...byFile, ...theirs.map(({ id }) => id)])];
}
