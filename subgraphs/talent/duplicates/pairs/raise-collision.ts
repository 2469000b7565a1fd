import { z } from 'zod';
import { type Context, emit, event, sql, worker } from '../../../kit/index.ts';
import { CandidateEmail } from '../../candidates/entries/entities.ts';
import { readPeople } from '../../intake/resolution/blocking-index.ts';
import { configInForce } from '../configuration/queries.ts';
import { comparePeople } from '../detection/compare-people.ts';
import { ADDRESS_COLLISION, recordPairs } from './record-pairs.ts';

const addressCollided = event(
  'candidate.address_collided',
  z.object({ candidateId: z.string(), emailId: z.string() }),
);

/** For an address that a candidate could not be given, as it identifies another. */
export async function raiseCollision(
  ctx: Context,
  candidateId: string,
  address: string,
): Promise<void> {
  const [held] = await ctx.db.query<{ emailId: string }>(sql`
    select id as email_id from talent.candidate_email where lower(address) = lower(${address})`);
  if (held) await emit(ctx, addressCollided, { candidateId, ...held });
}

/** The two are paired whatever their score, since a person has said that the address is both's. */
export const pairColliding = worker({
  kind: 'duplicate_check_of_address',
  on: addressCollided,

  async run(ctx, { candidateId, emailId }) {
    const [email] = await ctx.db.find(CandidateEmail, { id: emailId });
    if (!email) return;

    const [one, other] = await readPeople(ctx, [candidateId, email.candidateId]);
    if (!one || !other) return;

    const { matching, versionNo } = await configInForce(ctx);
    const emails = [email.address];
    const comparison = comparePeople({ ...one, emails }, { ...other, emails }, matching);
    await recordPairs(
      ctx,
      [{ a: one.id, b: other.id, ...comparison }],
      versionNo,
      ADDRESS_COLLISION,
    );
  },
});
