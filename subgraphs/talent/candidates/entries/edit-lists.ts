import { command, type Context, LIMITS, type Permission, refuse } from '../../../kit/index.ts';
import { indexCandidate } from '../../intake/resolution/blocking-index.ts';
import { Candidate, type CandidateRow } from '../entities.ts';
import { lockProfile } from '../require-sight.ts';
import { summarise } from '../updates/summarise.ts';
import { type Lists, readLists } from './lists.ts';

/** Makes a command of a change to a candidate's lists, and keeps what follows from them in step. */
export function editLists<Input extends { candidateId: string; expectedVersion?: number | null }>(
  shownBy: Permission,
  edit: (ctx: Context, input: Input, held: Lists) => Promise<void>,
): ReturnType<typeof command<Input>> {
  return command(async (ctx, input: Input) => {
    const candidate = await lockProfile(ctx, input, shownBy);
    const before = await readLists(ctx, candidate.id);
    await edit(ctx, input, before);

    await followLists(ctx, candidate, before);
    await indexCandidate(ctx, candidate.id);
    return { candidateId: candidate.id };
  });
}

async function followLists(
  ctx: Context,
  { id, origins }: CandidateRow,
  before: Lists,
): Promise<void> {
  const after = await readLists(ctx, id);
  const changed = <Name extends keyof Lists>(name: Name): Lists[Name] | undefined =>
    JSON.stringify(before[name]) === JSON.stringify(after[name]) ? undefined : after[name];

  // The version moves with any list, so that a list which is sent whole cannot undo another's edit.
  const summary = summarise(origins, { work: changed('work'), education: changed('education') });
  await ctx.db.update(Candidate, { id }, { ...summary, updatedAt: new Date() });
}

export function entryAmong<Entry extends { id: string }>(
  entries: Entry[],
  id: string,
  path: string,
): Entry {
  return (
    entries.find((entry) => entry.id === id) ??
    refuse('not_found', 'No such entry was found.', path)
  );
}

export function refuseIfFull(entries: unknown[]): void {
  if (entries.length >= LIMITS.profileEntries) {
    refuse('out_of_range', `This list holds at most ${LIMITS.profileEntries} entries.`);
  }
}

export function refuseRepeat(path: string): never {
  refuse('already_listed', 'The candidate has this one already.', path);
}
