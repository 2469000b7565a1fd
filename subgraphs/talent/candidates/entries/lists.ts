import { type Context, groupLoader, type Row, type Sql, sql } from '../../../kit/index.ts';
import {
  CandidateEducation,
  CandidateEmail,
  CandidateLink,
  CandidatePhone,
  CandidateSkill,
  type CandidateTag,
  CandidateWork,
} from './entities.ts';

// Reached only through a field of a candidate that the caller may see, so they need no scope.
function listIn<Entry extends { candidateId: string }>(
  table: Sql,
  order = sql`position`,
): (ctx: Context, candidateId: string) => Promise<Entry[]> {
  return groupLoader(
    ({ db }, ids) =>
      db.query<Entry>(
        sql`select * from ${table} where candidate_id = any(${ids}) order by ${order}, id`,
      ),
    (entry) => entry.candidateId,
  );
}

const LATEST_FIRST = sql`coalesce(end_date, start_date) desc nulls last, position`;

export const emailsOf = listIn<Row<typeof CandidateEmail>>(sql`talent.candidate_email`);
export const phonesOf = listIn<Row<typeof CandidatePhone>>(sql`talent.candidate_phone`);
export const linksOf = listIn<Row<typeof CandidateLink>>(sql`talent.candidate_link`);
export const skillsOf = listIn<Row<typeof CandidateSkill>>(sql`talent.candidate_skill`);
export const tagsOf = listIn<Row<typeof CandidateTag>>(sql`talent.candidate_tag`);

export const workOf = listIn<Row<typeof CandidateWork>>(
  sql`talent.candidate_work`,
  sql`is_current desc, ${LATEST_FIRST}`,
);
export const educationOf = listIn<Row<typeof CandidateEducation>>(
  sql`talent.candidate_education`,
  LATEST_FIRST,
);

export interface Lists {
  emails: Row<typeof CandidateEmail>[];
  phones: Row<typeof CandidatePhone>[];
  links: Row<typeof CandidateLink>[];
  skills: Row<typeof CandidateSkill>[];
  work: Row<typeof CandidateWork>[];
  education: Row<typeof CandidateEducation>[];
}

/** As they are now, which a loader would not know after a change. */
export async function readLists({ db }: Context, candidateId: string): Promise<Lists> {
  const [where, order] = [{ candidateId }, { position: 'asc' }] as const;

  return {
    emails: await db.find(CandidateEmail, where, order),
    phones: await db.find(CandidatePhone, where, order),
    links: await db.find(CandidateLink, where, order),
    skills: await db.find(CandidateSkill, where, order),
    work: await db.find(CandidateWork, where, order),
    education: await db.find(CandidateEducation, where, order),
  };
}

export async function deleteEntries(
  { db }: Context,
  table: Sql,
  entries: { id: string }[],
): Promise<void> {
  if (entries.length === 0) return;
  await db.query(sql`delete from ${table} where id = any(${entries.map(({ id }) => id)})`);
}

export function nextPosition(entries: { position: number }[] = []): number {
  return Math.max(-1, ...entries.map(({ position }) => position)) + 1;
}

/** The address at position 0 is the primary one. */
export async function renumberEmails(
  { db }: Context,
  candidateId: string,
  firstId?: string,
): Promise<void> {
  await db.query(sql`
    update talent.candidate_email set position = place
    from (
      select id, row_number() over (order by id is distinct from ${firstId}::uuid, position) - 1 as place
      from talent.candidate_email where candidate_id = ${candidateId}) ordered
    where ordered.id = candidate_email.id and position <> place`);
}
