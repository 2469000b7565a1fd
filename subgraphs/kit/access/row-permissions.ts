import { isDeepStrictEqual } from 'node:util';
import DataLoader from 'dataloader';
import { perContext } from '../database/loaders.ts';
import { joinSql, type Sql, sql } from '../database/sql.ts';
import type { Context } from '../runtime/context.ts';
import { holds } from './grants.ts';
import type { Permission } from './permissions.ts';

interface Rows {
  table: Sql;
  id: Sql;
  /** The rows on which a permission holds. */
  permitted(ctx: Context, permission: Permission): Sql;
  /** Whether a permission that is held at all holds on every visible row. */
  isSettled(ctx: Context, permission: Permission): boolean;
}

type Question = [permission: Permission, rowId: string];

/** Answers all that a request asks together, for any rows and permissions, in one statement. */
export function rowPermissions({
  table,
  id,
  permitted,
  isSettled,
}: Rows): (ctx: Context, ...question: Question) => Promise<boolean> {
  async function answer(ctx: Context, questions: readonly Question[]): Promise<boolean[]> {
    const permissions = [...new Set(questions.map(([permission]) => permission))].toSorted();
    const ids = [...new Set(questions.map(([, rowId]) => rowId))];

    // Permissions that are held in the same scopes have the same condition, and share a column.
    const conditions: Sql[] = [];
    const columns = new Map<Permission, number>();
    for (const permission of permissions) {
      const condition = permitted(ctx, permission);
      const twin = conditions.findIndex((other) => isDeepStrictEqual(other, condition));
      columns.set(permission, twin < 0 ? conditions.push(condition) - 1 : twin);
    }

    const rows = await ctx.db.keepingPlans().query<{ id: string; held: boolean[] }>(sql`
      select ${id}, array[${joinSql(conditions)}] as held from ${table} where ${id} = any(${ids})`);

    const heldOn = new Map(rows.map((row) => [row.id, row.held]));
    return questions.map(
      ([permission, rowId]) => heldOn.get(rowId)?.[columns.get(permission) ?? -1] === true,
    );
  }

  const loaderOf = perContext(
    (ctx) =>
      new DataLoader<Question, boolean, string>((questions) => answer(ctx, questions), {
        cacheKeyFn: ([permission, rowId]) => permission + rowId,
      }),
  );

  return (ctx, permission, rowId) => {
    const isHeld = holds(ctx, permission);
    return isHeld && !isSettled(ctx, permission)
      ? loaderOf(ctx).load([permission, rowId])
      : Promise.resolve(isHeld);
  };
}
