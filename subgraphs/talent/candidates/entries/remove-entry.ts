import { type Permission, refuse, type Sql, sql } from '../../../kit/index.ts';
import type { CandidateRemoveEntryInput } from '../../generated.ts';
import { requireSight } from '../require-sight.ts';
import { dismiss } from '../updates/dismiss.ts';
import { educationKeys, emailKeys, linkKeys, phoneKeys, workKeys } from '../updates/entry-keys.ts';
import { editLists } from './edit-lists.ts';
import { deleteEntries, type Lists, renumberEmails } from './lists.ts';

interface Removable {
  id: string;
  table: Sql;
  keys: string[];
  shownBy: Permission;
}

function removables({ emails, phones, links, work, education }: Lists): Removable[] {
  const of = <Entry extends { id: string }>(
    entries: Entry[],
    table: Sql,
    shownBy: Permission,
    keysOf: (entry: Entry) => string[],
  ) => entries.map((entry) => ({ id: entry.id, table, shownBy, keys: keysOf(entry) }));

  const [contact, profile] = ['candidate.read_contact', 'candidate.read_profile'] as const;
  return [
    ...of(emails, sql`talent.candidate_email`, contact, ({ address }) => emailKeys(address)),
    ...of(phones, sql`talent.candidate_phone`, contact, ({ number }) => phoneKeys(number)),
    ...of(links, sql`talent.candidate_link`, contact, ({ url }) => linkKeys(url)),
    ...of(work, sql`talent.candidate_work`, profile, workKeys),
    ...of(education, sql`talent.candidate_education`, profile, educationKeys),
  ];
}

export const removeEntry = editLists(
  'candidate.read',
  async (ctx, { candidateId, entryId }: CandidateRemoveEntryInput, held) => {
    const entry = removables(held).find(({ id }) => id === entryId);
    if (!entry) refuse('not_found', 'No such entry was found.', 'entryId');
    await requireSight(ctx, candidateId, entry.shownBy);

    await deleteEntries(ctx, entry.table, [entry]);
    await dismiss(ctx, candidateId, entry.keys);
    await renumberEmails(ctx, candidateId);
  },
);
