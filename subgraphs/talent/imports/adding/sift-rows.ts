import { setImmediate as breathe } from 'node:timers/promises';
import type { ParsedCv } from '../../../kit/contracts/cv.ts';
import type { Context } from '../../../kit/index.ts';
import { takenAddresses } from '../../candidates/create-candidate.ts';
import { configInForce } from '../../duplicates/configuration/queries.ts';
import { profileKeys } from '../../duplicates/detection/blocking-keys.ts';
import { matchProfiles } from '../../duplicates/detection/compare-people.ts';
import { type Profile, toProfile } from '../../duplicates/detection/profile.ts';
import type { IntakeRow } from '../../intake/entities.ts';
import {
  holdersOfKey,
  MOST_PER_KEY,
  populationOf,
  readPeople,
} from '../../intake/resolution/blocking-index.ts';
import { personIn } from '../../intake/resolution/matches.ts';

export interface Stated {
  intake: IntakeRow;
  cv: ParsedCv;
}

const ROWS_TO_A_BREATH = 20;

const addressesOf = ({ cv }: Stated): string[] => cv.emails.map(({ value }) => value.toLowerCase());

/**
 * The rows with no taken address and no suspected duplicate. Each is compared as if those before it
 * had been stored already, so the verdicts are those of taking them one at a time.
 */
export async function withoutSuspects(ctx: Context, rows: Stated[]): Promise<Stated[]> {
  const held = await takenAddresses(ctx, rows.flatMap(addressesOf));
  const taken = new Set(held.map(({ address }) => address));

  const newcomers = rows.map((row) => {
    const profile = toProfile(personIn(row.intake, row.cv));
    return { row, profile, keys: profileKeys(profile) };
  });
  const holders = await storedHolders(ctx, new Set(newcomers.flatMap(({ keys }) => keys)));
  const [{ matching }, stored] = [await configInForce(ctx), await populationOf(ctx)];

  const clear: Stated[] = [];
  for (const [index, { row, profile, keys }] of newcomers.entries()) {
    if (index % ROWS_TO_A_BREATH === 0) await breathe();
    if (addressesOf(row).some((address) => taken.has(address))) continue;

    const neighbours = [...new Set(keys.flatMap((key) => holders.get(key) ?? []))];
    if (matchProfiles(profile, neighbours, matching, stored + clear.length).length > 0) continue;

    clear.push(row);
    for (const address of addressesOf(row)) taken.add(address);
    for (const key of keys) {
      holders.set(key, [profile, ...(holders.get(key) ?? [])].slice(0, MOST_PER_KEY));
    }
  }
  return clear;
}

async function storedHolders(ctx: Context, keys: Set<string>): Promise<Map<string, Profile[]>> {
  const found = (await Promise.all([...keys].map((key) => holdersOfKey(ctx, key)))).flat();
  const people = await readPeople(ctx, [...new Set(found.map(({ candidateId }) => candidateId))]);
  const profiles = new Map(people.map((person) => [person.id, toProfile(person)]));

  const holders = new Map([...keys].map((key): [string, Profile[]] => [key, []]));
  for (const { key, candidateId } of found) {
    const profile = profiles.get(candidateId);
    if (profile) holders.get(key)?.push(profile);
  }
  return holders;
}
