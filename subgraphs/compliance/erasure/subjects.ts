import { auditRead, type Context, isUuid, refuse, rowLoader, sql } from '../../kit/index.ts';
import { type DataSubjectRow, dataSubjects } from './entities.ts';

const survivorOf = rowLoader(
  ({ db }, ids) =>
    db.query<{ id: string; survivorId: string }>(sql`
      select id, survivor_id from talent.shared_candidate where id = any(${ids})`),
  ({ id }) => id,
);

/** Whom a record is part of now. Call it with an id from a row that the caller may see. */
export async function subjectOf(ctx: Context, candidateId: string): Promise<DataSubjectRow> {
  const record = await survivorOf(ctx, candidateId);
  const subject = record && (await dataSubjects.load(ctx, record.survivorId));
  if (!subject) throw new Error('A row names a candidate who does not exist');
  return subject;
}

export async function lookUp(ctx: Context, typed: string): Promise<DataSubjectRow | null> {
  const text = typed.trim().toLowerCase();
  const code = text.replace(/^(can\W*)?(?=\d+$)/, 'CAN-');

  const [found] = await ctx.db.query<{ id: string }>(sql`
    select id from talent.shared_candidate where id = ${isUuid(text) ? text : null} or reference_code = ${code}
    union all select candidate_id from talent.candidate_address where address = ${text}`);
  if (!found) return null;

  const subject = await subjectOf(ctx, found.id);
  await auditRead(ctx, 'candidate.privacy_record_viewed', 'Candidate', subject);
  return subject;
}

/** Erasures, holds and packages of one person take turns, until the transaction ends. */
export async function takeTurn({ db }: Context, candidateId: string): Promise<void> {
  await db.query(sql`
    select platform.take_turns('data subject ' || survivor_id)
    from talent.shared_candidate where id = ${isUuid(candidateId) ? candidateId : null}`);
}

/** For a command. It refuses someone who has been erased. */
export async function lockSubject(
  ctx: Context,
  id: string,
  path = 'candidateId',
): Promise<DataSubjectRow> {
  await takeTurn(ctx, id);
  const subject = await dataSubjects.require(ctx, id, path);
  if (subject.erasedAt) refuseAsErased();
  return subject;
}

export function refuseAsErased(): never {
  return refuse('candidate_erased', 'This candidate has been erased.');
}
