import { type Context, refuse, sql, type UserError } from '../../kit/index.ts';
import { displayNameOf } from './display-name.ts';
import { Candidate, type CandidateRow } from './entities.ts';
import { addEntriesOfEach } from './entries/add-entries.ts';
import { originOf, type Profile } from './profile.ts';
import { summarise } from './updates/summarise.ts';

export const ADDRESS_TAKEN: UserError = {
  path: null,
  code: 'email_already_identifies_candidate',
  message: 'This e-mail address already belongs to a candidate.',
};

export const NO_CONTACT_CHANNEL: UserError = {
  path: null,
  code: 'contact_channel_required',
  message: 'A candidate needs an e-mail address or a phone number.',
};

/**
 * Those of the addresses that identify a candidate, in or out of the caller's scope, in lower case.
 * Until the transaction ends, no other can give one of the addresses to a new candidate.
 */
export async function takenAddresses(
  { db }: Context,
  addresses: string[],
): Promise<{ address: string; candidateId: string }[]> {
  const lowered = sql`select lower(typed) as address from unnest(${addresses}::text[]) as typed`;
  await db.query(sql`
    select platform.take_turns('address ' || address) from (${lowered} order by 1) sorted`);

  return db.query(sql`
    select lower(address) as address, candidate_id from talent.candidate_email
    where lower(address) = any(array(${lowered}))`);
}

/** The ids of the candidates whom these addresses identify, on the same terms. */
export async function holdersOfAddresses(ctx: Context, addresses: string[]): Promise<string[]> {
  const taken = await takenAddresses(ctx, addresses);
  return [...new Set(taken.map(({ candidateId }) => candidateId))];
}

interface Newcomer {
  intakeId: string;
  profile: Profile;
}

/** Checks no permission: the caller has. It refuses before it writes anything. */
export async function createCandidate(
  ctx: Context,
  { intakeId, profile }: Newcomer,
): Promise<CandidateRow> {
  const addresses = profile.emails.map(({ value }) => value);
  if (addresses.length + profile.phones.length === 0) {
    refuse(NO_CONTACT_CHANNEL.code, NO_CONTACT_CHANNEL.message);
  }
  if ((await holdersOfAddresses(ctx, addresses)).length > 0) {
    refuse(ADDRESS_TAKEN.code, ADDRESS_TAKEN.message);
  }

  const [candidate] = await insertCandidates(ctx, [{ intakeId, profile }]);
  if (!candidate) throw new Error('A candidate was not stored');
  return candidate;
}

/** For newcomers who are known to have a way to reach them, and nobody else's address. */
export async function insertCandidates(
  ctx: Context,
  newcomers: Newcomer[],
): Promise<CandidateRow[]> {
  const made = await ctx.db.insertMany(
    Candidate,
    newcomers.map(({ intakeId, profile }) => ({
      displayName: displayNameOf(profile.name),
      fullNameOriginal: profile.name.value,
      ...summarise({ displayName: originOf(profile.name) }, profile),
      createdFromIntakeId: intakeId,
    })),
  );

  const profiles = new Map(newcomers.map(({ intakeId, profile }) => [intakeId, profile]));
  await addEntriesOfEach(
    ctx,
    made.map(({ id, createdFromIntakeId }) => ({
      candidateId: id,
      profile: profiles.get(createdFromIntakeId) ?? {},
    })),
  );
  return made;
}
