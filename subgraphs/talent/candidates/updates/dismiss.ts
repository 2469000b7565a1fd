import { type Context, sql } from '../../../kit/index.ts';

export const hashOfKey = ({ keys }: Context, key: string): string =>
  keys.sign('profile entry', key);

/** Keeps any CV from bringing back the entries that have these keys. */
export async function dismiss(ctx: Context, candidateId: string, keys: string[]): Promise<void> {
  if (keys.length === 0) return;

  const hashes = keys.map((key) => hashOfKey(ctx, key));
  await ctx.db.query(sql`
    update talent.candidate
    set dismissed_entries = array(select distinct unnest(dismissed_entries || ${hashes}::text[]) order by 1)
    where id = ${candidateId}`);
}

/** With what was taken out of the records that have been merged into this one. */
export async function dismissedOf({ db }: Context, candidateId: string): Promise<Set<string>> {
  const rows = await db.query<{ hash: string }>(sql`
    select unnest(dismissed_entries) as hash from talent.candidate
    where ${candidateId} in (id, merged_into_id)`);
  return new Set(rows.map(({ hash }) => hash));
}
