import { type Context, type Sql, sql } from '../../kit/index.ts';

/** The different values of a statement's one column, in order and without null. */
export async function listOf({ db }: Context, select: Sql): Promise<string[]> {
  const rows = await db.query<{ value: string }>(sql`
    select distinct value::text from (${select}) found (value) where value is not null order by 1`);
  return rows.map(({ value }) => value);
}
