// Stored candidates as duplicate detection sees them. Nothing here applies row scope.
import { z } from 'zod';
import {
  type Context,
  emit,
  event,
  groupLoader,
  perContext,
  rowLoader,
  sql,
} from '../../../kit/index.ts';
import { blockingKeys } from '../../duplicates/detection/blocking-keys.ts';
import type { Person } from '../../duplicates/detection/person.ts';

/** A key that more people share than this, such as a common name, says too little to read them all. */
export const MOST_PER_KEY = 50;

export const candidateIndexed = event('candidate.indexed', z.object({ candidateId: z.string() }));

/** Leaves out records that were merged away or erased. */
export function readPeople({ db }: Context, ids: string[]): Promise<Person[]> {
  return db.query<Person>(sql`
    select id, display_name as name, location_text as city,
      array(select address from talent.candidate_email where candidate_id = candidate.id) as emails,
      array(select number from talent.candidate_phone where candidate_id = candidate.id) as phones,
      array(select url from talent.candidate_link where candidate_id = candidate.id) as links,
      array(
        select json_build_object('name', employer, 'title', title, 'startDate', start_date, 'endDate', end_date)
        from talent.candidate_work where candidate_id = candidate.id and employer is not null
        order by position) as employers,
      array(
        select sha256 from talent.document join platform.file on file.id = document.file_id
        where candidate_id = candidate.id and type_key = 'cv') as document_hashes
    from talent.candidate where id = any(${ids}) and merged_into_id is null and erased_at is null`);
}

/** Call it after any change to a candidate's name, contact details, place, work or CVs. */
export async function indexCandidate(ctx: Context, candidateId: string): Promise<void> {
  const keys = (await readPeople(ctx, [candidateId])).flatMap(blockingKeys);

  const added = await ctx.db.query(sql`
    with outdated as (
      delete from talent.blocking_key where candidate_id = ${candidateId} and key <> all(${keys}::text[]))
    insert into talent.blocking_key select unnest(${keys}::text[]), ${candidateId}
    on conflict do nothing returning 1`);
  if (added.length > 0) await emit(ctx, candidateIndexed, { candidateId });
}

/** For new candidates who have just been compared with everyone, so that no check is queued. */
export async function indexNewCandidates(ctx: Context, ids: string[]): Promise<void> {
  const rows = (await readPeople(ctx, ids)).flatMap((person) =>
    blockingKeys(person).map((key) => ({ key, id: person.id })),
  );
  await ctx.db.query(sql`
    insert into talent.blocking_key
    select * from unnest(${rows.map(({ key }) => key)}::text[], ${rows.map(({ id }) => id)}::uuid[])`);
}

/** Held by whoever adds candidates without queueing checks, and shared by each check. */
export const UNCHECKED_NEWCOMERS = 'unchecked newcomers';

/** The newest first. */
export const holdersOfKey = groupLoader(
  ({ db }, keys) =>
    db.query<{ key: string; candidateId: string }>(sql`
      select wanted as key, candidate_id from unnest(${keys}::text[]) as wanted, lateral (
        select candidate_id from talent.blocking_key where key = wanted
        order by candidate_id desc limit ${MOST_PER_KEY}) holders`),
  ({ key }) => key,
);

const personOf = rowLoader(readPeople, ({ id }) => id);

export async function neighboursOf(ctx: Context, person: Person): Promise<Person[]> {
  const holders = await Promise.all(blockingKeys(person).map((key) => holdersOfKey(ctx, key)));
  const ids = new Set(holders.flat().map(({ candidateId }) => candidateId));

  const people = await Promise.all([...ids].map((id) => personOf(ctx, id)));
  return people.filter((one) => one !== null);
}

/** Counted while that is cheap. Beyond that, the planner's estimate is near enough. */
export const populationOf = perContext(async ({ db }) => {
  const [table] = await db.query<{ rows: number }>(sql`
    select greatest(reltuples, (select count(*) from (select from talent.candidate limit 2000) few))::int as rows
    from pg_class where oid = 'talent.candidate'::regclass`);
  return table?.rows ?? 0;
});
