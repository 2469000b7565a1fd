import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { defineEntity } from '@mikro-orm/postgresql';
import fc from 'fast-check';
import { sharedWorkspace } from '../../../test/kit/workspace.ts';
import { column, identified } from './columns.ts';
import { connectDatabase } from './connect.ts';
import { database } from './database.ts';
import { sql } from './sql.ts';

const Jotting = defineEntity({
  name: 'Jotting',
  tableName: 'jotting',
  properties: { ...identified, words: column.text(), tags: column.array(), extra: column.json() },
});

// What SQL, its array literals, the driver or MikroORM give a meaning to.
const MARKS = String.raw`' '' " \ \' ? ?? \? $1 $$ :a -- ; { } , null NULL [raw]: (#0) $ne $or __raw a é`;
const text = fc
  .array(fc.constantFrom(' ', '\n', ...MARKS.split(' ')), { maxLength: 5 })
  .map((marks) => marks.join(''));
const values = fc.record(
  {
    words: text,
    tags: fc.array(text, { maxLength: 3 }),
    extra: fc.dictionary(
      text,
      fc.oneof(text, fc.dictionary(text, text, { maxKeys: 2, noNullPrototype: true })),
      { maxKeys: 3, noNullPrototype: true },
    ),
  },
  { noNullPrototype: true },
);

let orm;
beforeAll(async () => {
  orm = await connectDatabase(new URL((await sharedWorkspace()).databaseUrl));
});
afterAll(() => orm.close());

test('any text is stored, found and changed as itself, alone or in a list or a document', () =>
  database(orm, () => {}).transaction(async (db) => {
    await db.query(sql`
      create temporary table jotting (
        id uuid default gen_random_uuid(), words text, tags text[], extra jsonb) on commit drop`);
    await db.insert(Jotting, { words: 'A bystander', tags: [], extra: {} });

    await fc.assert(
      fc.asyncProperty(values, values, async (first, second) => {
        const { id } = await db.insert(Jotting, first);
        expect(await db.find(Jotting, { words: first.words })).toEqual([{ id, ...first }]);

        await db.update(Jotting, { words: { $in: [first.words] } }, second);
        expect(
          await db.query(sql`delete from jotting where words = ${second.words} returning *`),
        ).toEqual([{ id, ...second }]);
      }),
      { seed: 9, numRuns: 500 },
    );
  }));
