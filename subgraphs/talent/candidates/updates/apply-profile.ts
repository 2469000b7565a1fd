import { type Context, type Sql, sql } from '../../../kit/index.ts';
import { indexCandidate } from '../../intake/resolution/blocking-index.ts';
import { holdersOfAddresses } from '../create-candidate.ts';
import { Candidate } from '../entities.ts';
import { addEntries } from '../entries/add-entries.ts';
import { deleteEntries, type Lists, readLists } from '../entries/lists.ts';
import type { Origin, Profile, Sourced } from '../profile.ts';
import { dismissedOf, hashOfKey } from './dismiss.ts';
import {
  educationKeys,
  emailKeys,
  linkKeys,
  phoneKeys,
  skillKeys,
  workKeys,
} from './entry-keys.ts';
import { summarise } from './summarise.ts';

/**
 * Brings a candidate, whom the caller has locked, up to date with a newer profile. Parsed skills, work
 * and education are replaced, and contact details are added to. The name stays, as does all that a
 * person entered, confirmed or took out. Checks no permission.
 */
export async function applyProfile(
  ctx: Context,
  candidateId: string,
  newer: Profile,
): Promise<void> {
  const [candidate] = await ctx.db.find(Candidate, { id: candidateId });
  if (!candidate) return;

  const held = await readLists(ctx, candidateId);
  const kept = await dropOutdated(ctx, held, newer);
  const dismissed = await dismissedOf(ctx, candidateId);

  function fresh<Entry extends Origin>(
    entries: Entry[],
    keysOf: (entry: Entry) => string[],
    taken: string[],
  ): Entry[] {
    const isKnown = (key: string) => taken.includes(key) || dismissed.has(hashOfKey(ctx, key));
    return entries.filter((entry) => !keysOf(entry).some(isKnown));
  }
  const freshValues = (entries: Sourced[], keysOf: (value: string) => string[], taken: string[]) =>
    fresh(entries, ({ value }) => keysOf(value), taken.flatMap(keysOf));

  const emails = freshValues(
    newer.emails,
    emailKeys,
    held.emails.map(({ address }) => address),
  );
  await addEntries(
    ctx,
    candidateId,
    {
      emails: await unclaimed(ctx, emails),
      phones: freshValues(
        newer.phones,
        phoneKeys,
        held.phones.map(({ number }) => number),
      ),
      links: freshValues(
        newer.links,
        linkKeys,
        held.links.map(({ url }) => url),
      ),
      skills: freshValues(
        newer.skills,
        skillKeys,
        kept.skills.map(({ label }) => label),
      ),
      work: fresh(newer.work, workKeys, kept.work.flatMap(workKeys)),
      education: fresh(newer.education, educationKeys, kept.education.flatMap(educationKeys)),
    },
    held,
  );

  const { work, education } = await readLists(ctx, candidateId);
  const summary = summarise(candidate.origins, { location: newer.location, work, education });
  await ctx.db.update(Candidate, { id: candidateId }, summary);
  await indexCandidate(ctx, candidateId);
}

/** A list that the newer profile lacks was more likely missed than emptied, so it is left alone. */
async function dropOutdated(ctx: Context, held: Lists, newer: Profile) {
  async function keep<Entry extends Origin & { id: string; isConfirmed?: boolean }>(
    table: Sql,
    entries: Entry[],
    replacements: Origin[],
  ): Promise<Entry[]> {
    const isOutdated = ({ source, isConfirmed }: Entry) =>
      replacements.length > 0 && source === 'PARSED' && !isConfirmed;

    await deleteEntries(ctx, table, entries.filter(isOutdated));
    return entries.filter((entry) => !isOutdated(entry));
  }

  return {
    skills: await keep(sql`talent.candidate_skill`, held.skills, newer.skills),
    work: await keep(sql`talent.candidate_work`, held.work, newer.work),
    education: await keep(sql`talent.candidate_education`, held.education, newer.education),
  };
}

/** An address that identifies someone else stays theirs. */
async function unclaimed(ctx: Context, emails: Sourced[]): Promise<Sourced[]> {
  const free: Sourced[] = [];
  for (const email of emails) {
    if ((await holdersOfAddresses(ctx, [email.value])).length === 0) free.push(email);
  }
  return free;
}
