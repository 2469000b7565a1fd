import { type DataSubject, findDataSubject } from '../../kit/contracts/erasure.ts';
import { type Context, implement, requireSystem, sql } from '../../kit/index.ts';
import { deadLettersNaming } from './dead-letters.ts';
import { deliveriesOf } from './deliveries.ts';
import { listOf } from './list-of.ts';
import { unfiledArrivalsOf } from './unfiled-arrivals.ts';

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

export const findSubject = implement(findDataSubject, (ctx, { candidateId }) => {
  requireSystem(ctx);
  return subjectOf(ctx, candidateId);
});

async function subjectOf(ctx: Context, candidateId: string): Promise<DataSubject> {
  const candidateIds = await recordsOf(ctx, candidateId);
  const theirs = sql`candidate_id = any(${candidateIds})`;

  const applicationIds = await listOf(ctx, sql`select id from talent.application where ${theirs}`);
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
    union select unnest(array[stated_name, read_name]) from talent.arrival_address
    where intake_id = any(${filed})`,
  );

  const person = { candidateIds, applicationIds, names, addresses };
  const intakeIds = [...filed, ...(await unfiledArrivalsOf(ctx, person))];
  const documentIds = await listOf(
    ctx,
    sql`
    select id from talent.document where coalesce(first_version_id, id) in (
      select coalesce(first_version_id, id) from talent.document
      where ${theirs} or intake_id = any(${intakeIds}) or application_id = any(${applicationIds}))`,
  );

  const deadLetterIds = await deadLettersNaming(ctx, { ...person, intakeIds });
  const deliveries = await deliveriesOf(ctx, intakeIds, deadLetterIds);
  return { ...person, intakeIds, documentIds, deadLetterIds, deliveries };
}
