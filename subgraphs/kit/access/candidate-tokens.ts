// A candidate has no session. Each link that they are sent opens one thing, for one purpose.
import { auditRead } from '../audit/audit.ts';
import { isUuid, sql } from '../database/sql.ts';
import type { Context } from '../runtime/context.ts';

export interface TokenPurpose {
  key: string;
  /** The public page that takes the token from its fragment. */
  path: string;
}

interface Subject {
  subjectId: string;
  applicationId: string;
}

/** Makes the subject's one live token, or moves its expiry. Revoke it first for a new link. */
export async function grantCandidateToken(
  { db }: Context,
  { key }: TokenPurpose,
  { subjectId, applicationId, expiresAt }: Subject & { expiresAt: Date },
): Promise<void> {
  await db.query(sql`
    insert into platform.candidate_token (purpose_key, subject_id, application_id, expires_at)
    values (${key}, ${subjectId}, ${applicationId}, ${expiresAt})
    on conflict (purpose_key, subject_id) where revoked_at is null
      do update set expires_at = excluded.expires_at`);
}

export async function revokeCandidateToken(
  { db }: Context,
  { key }: TokenPurpose,
  subjectId: string,
): Promise<void> {
  await db.query(sql`
    update platform.candidate_token set revoked_at = now()
    where purpose_key = ${key} and subject_id = ${subjectId} and revoked_at is null`);
}

/** The same link each time that it is asked for, so a mail can be worded again. Null if none is live. */
export async function candidateLink(
  ctx: Context,
  { key, path }: TokenPurpose,
  subjectId: string,
): Promise<string | null> {
  const [live] = await ctx.db.query<{ id: string }>(sql`
    select id from platform.candidate_token
    where purpose_key = ${key} and subject_id = ${subjectId} and revoked_at is null and expires_at > now()`);
  if (!live) return null;

  const token = `${live.id}.${ctx.keys.sign(`candidate-token ${key}`, live.id)}`;
  return new URL(`${path}#token=${token}`, ctx.config.publicUrl).href;
}

/** Spends a redeemed token on an act that it may do once. False if it was spent before. */
export async function consumeCandidateToken({ db }: Context, token: string): Promise<boolean> {
  const spent = await db.query(sql`
    update platform.candidate_token set consumed_at = now()
    where id = ${token.split('.')[0]} and consumed_at is null returning id`);
  return spent.length > 0;
}

/** Counts a use against the token's rate limit. It needs a connection, so call it before a transaction. */
export async function admitToken(ctx: Context, token: string): Promise<void> {
  await ctx.rateLimits.consume('candidate_token', token);
}

/** What the token opens, with an audit event; null alike if it is wrong, revoked or expired. */
export async function redeemCandidateToken(
  ctx: Context,
  { key }: TokenPurpose,
  token: string,
): Promise<Subject | null> {
  const [id = '', signature = ''] = token.split('.');
  if (!isUuid(id) || !ctx.keys.verify(`candidate-token ${key}`, id, signature)) return null;

  const [subject] = await ctx.db.query<Subject>(sql`
    select id, subject_id, application_id from platform.candidate_token
    where id = ${id} and revoked_at is null and expires_at > now()
      and application_id in (select id from talent.shared_application)`);
  if (!subject) return null;

  await auditRead(ctx, 'candidate_token.redeemed', 'CandidateToken', subject);
  return subject;
}
