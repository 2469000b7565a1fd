import { parsePhoneNumberFromString } from 'libphonenumber-js';
import type { Context } from '../../../kit/index.ts';
import { orderedPeriod } from '../career.ts';
import { type Origin, originOf, type Profile, type Sourced } from '../profile.ts';
import {
  CandidateEducation,
  CandidateEmail,
  CandidateLink,
  CandidatePhone,
  CandidateSkill,
  CandidateWork,
} from './entities.ts';
import { type Lists, nextPosition } from './lists.ts';

interface Addition {
  candidateId: string;
  profile: Partial<Profile>;
  held?: Partial<Lists>;
}

/** Puts entries at the ends of a candidate's lists, after those that are `held`. */
export function addEntries(
  ctx: Context,
  candidateId: string,
  profile: Partial<Profile>,
  held?: Partial<Lists>,
): Promise<void> {
  return addEntriesOfEach(ctx, [{ candidateId, profile, held }]);
}

/** With one statement for each list, however many candidates there are. */
export async function addEntriesOfEach({ db }: Context, additions: Addition[]): Promise<void> {
  const rows = <Entry extends Origin, Columns>(
    list: keyof Lists,
    entriesOf: (profile: Partial<Profile>) => Entry[],
    of: (entry: Entry) => Columns,
  ) =>
    additions.flatMap(({ candidateId, profile, held }) =>
      entriesOf(profile).map((entry, index) => ({
        candidateId,
        position: nextPosition(held?.[list]) + index,
        ...originOf(entry),
        ...of(entry),
      })),
    );

  await db.insertMany(
    CandidateEmail,
    rows(
      'emails',
      ({ emails }) => distinct(emails),
      ({ value }) => ({ address: value }),
    ),
  );
  await db.insertMany(
    CandidatePhone,
    rows(
      'phones',
      ({ phones }) => distinct(phones),
      ({ value }) => ({ number: value, e164: e164Of(value) }),
    ),
  );
  await db.insertMany(
    CandidateLink,
    rows(
      'links',
      ({ links }) => distinct(links),
      ({ value }) => ({ url: value }),
    ),
  );
  await db.insertMany(
    CandidateSkill,
    rows(
      'skills',
      ({ skills }) => distinct(skills),
      ({ value }) => ({ label: value }),
    ),
  );
  await db.insertMany(
    CandidateWork,
    rows(
      'work',
      ({ work = [] }) => work,
      ({ employer = null, title = null, isCurrent, ...period }) => ({
        employer,
        title,
        isCurrent,
        ...orderedPeriod(period),
      }),
    ),
  );
  await db.insertMany(
    CandidateEducation,
    rows(
      'education',
      ({ education = [] }) => education,
      ({ institution = null, degree = null, ...period }) => ({
        institution,
        degree,
        ...orderedPeriod(period),
      }),
    ),
  );
}

function distinct(entries: Sourced[] = []): Sourced[] {
  const keys = entries.map(({ value }) => value.toLowerCase());
  return entries.filter(({ value }, index) => keys.indexOf(value.toLowerCase()) === index);
}

/** A number written without its country has none: a guess would ring a stranger. */
function e164Of(written: string): string | null {
  const parsed = parsePhoneNumberFromString(written.replace(/^\W*00/, '+'));
  return parsed?.isPossible() ? parsed.number : null;
}
