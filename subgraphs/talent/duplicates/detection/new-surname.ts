import type { Observation } from './observation.ts';
import type { Profile } from './profile.ts';

const IDENTIFIERS = new Set(['email', 'phone', 'linkedin', 'link', 'document']);

/** Two lines of one office, or one handle at two providers, stay below this. */
const OWN_LIFT = 20;

const isOwn = ({ key, lift, sharedBy }: Observation): boolean =>
  IDENTIFIERS.has(key) && lift > OWN_LIFT && !sharedBy;

function beganOnePost(a: Profile, b: Profile): boolean {
  return a.jobs.some(({ key, title, start }) =>
    b.jobs.some(
      (job) =>
        job.key === key &&
        title !== '' &&
        job.title === title &&
        start.length > 'YYYY'.length &&
        job.start === start,
    ),
  );
}

function writesAs({ emails }: Profile, { name: { usual } }: Profile): boolean {
  return usual.family.length > 3 && emails.some(({ handle }) => handle.includes(usual.family));
}

/**
 * Every employer has several people of one given name, who live in one city and share job titles.
 * So two surnames are one person's only if something that colleagues would not share says so.
 */
export function doubtNewSurname(seen: Observation[], a: Profile, b: Profile): Observation[] {
  const family = seen.find(({ key }) => key === 'family_name');
  if (!family || family.lift > 0) return seen;

  const isVouchedFor = seen.some(isOwn) || beganOnePost(a, b) || writesAs(a, b) || writesAs(b, a);
  return isVouchedFor ? seen : seen.with(seen.indexOf(family), { ...family, isUnexplained: true });
}
