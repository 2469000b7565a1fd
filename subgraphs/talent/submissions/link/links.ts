import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import {
  ApiError,
  type Context,
  DAY,
  emit,
  event,
  LIMITS,
  type Sql,
  sql,
} from '../../../kit/index.ts';
import { Submission, type SubmissionRow } from '../entities.ts';

const PURPOSE = 'application-link';

const UNTRIED = { mailProblem: null, mailFailures: 0 };

export const linkIssued = event('submission.link_issued', z.object({ linkId: z.string() }));

export interface Linked extends SubmissionRow {
  name: string;
  email: string;
  jobTitle: string;
  isSetAside: boolean;
}

export const linkExpiry = (): Date => new Date(Date.now() + LIMITS.applicationLinkDays * DAY);

export function newLink(): Pick<SubmissionRow, 'linkId' | 'linkExpiresAt' | 'mailStatus'> {
  return { linkId: randomUUID(), linkExpiresAt: linkExpiry(), mailStatus: 'DUE' };
}

/** The old link dies in the transaction that queues the new one. */
export async function renewLink(ctx: Context, id: string): Promise<void> {
  const link = newLink();
  await ctx.db.update(Submission, { id, confirmedAt: null }, { ...link, ...UNTRIED });
  await emit(ctx, linkIssued, { linkId: link.linkId });
}

/** The link stays, as a mail that was given up on may have arrived after all. */
export async function mailAgain(ctx: Context, linkId: string): Promise<void> {
  await ctx.db.update(Submission, { linkId }, { mailStatus: 'DUE', ...UNTRIED });
  await emit(ctx, linkIssued, { linkId });
}

/** The same for every attempt at a mail. The token is in the fragment, which no server or log sees. */
export function urlOf({ config, keys }: Context, linkId: string): string {
  return `${config.publicUrl}/careers/confirm#token=${linkId}.${keys.sign(PURPOSE, linkId)}`;
}

export async function findByLink(
  { db }: Context,
  linkId: string,
  locking: Sql = sql``,
): Promise<Linked | undefined> {
  const [submission] = await db.query<Linked>(sql`
    select submission.*, stated ->> 'name' as name, stated -> 'emails' ->> 0 as email,
      posting.title as job_title, state in ('QUARANTINED', 'REJECTED_UNUSABLE') as is_set_aside
    from talent.submission join talent.intake using (id)
    join hiring.shared_publication_title posting on posting.id = publication_id
    where link_id = ${linkId} ${locking}`);
  return submission;
}

/** A forged, expired, replaced or withdrawn link gets one and the same answer. */
export async function requireLink(ctx: Context, token: string, locking?: Sql): Promise<Linked> {
  const [linkId = '', signature = ''] = token.split('.');
  const found =
    ctx.keys.verify(PURPOSE, linkId, signature) && (await findByLink(ctx, linkId, locking));

  if (!found || found.isSetAside || found.linkExpiresAt < new Date()) {
    throw new ApiError('not_found', 'link_expired', 'This link no longer works.');
  }
  return found;
}
