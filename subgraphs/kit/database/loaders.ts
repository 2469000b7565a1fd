import DataLoader from 'dataloader';
import type { Context } from '../runtime/context.ts';

type Fetch<Row> = (ctx: Context, keys: string[]) => Promise<Row[]>;

/** One value for each context: a request, a transaction or a background job. */
export function perContext<Value>(create: (ctx: Context) => Value): (ctx: Context) => Value {
  // Not a WeakMap: a loader refers to its context, and V8 frees such an entry, with all the rows
  // that it has read, only in a full collection.
  const slot = Symbol();
  return (ctx) => {
    let value: Value | undefined = Reflect.get(ctx.cache, slot);
    if (value === undefined) Reflect.set(ctx.cache, slot, (value = create(ctx)));
    return value;
  };
}

/** Gives each key its rows, in the order fetched, with one statement for all keys asked together. */
export function groupLoader<Row>(
  fetch: Fetch<Row>,
  keyOf: (row: Row) => string | null,
): (ctx: Context, key: string) => Promise<Row[]> {
  return loader(fetch, keyOf, (rows) => rows);
}

/** The same for at most one row to a key. */
export function rowLoader<Row>(
  fetch: Fetch<Row>,
  keyOf: (row: Row) => string | null,
): (ctx: Context, key: string) => Promise<Row | null> {
  return loader(fetch, keyOf, (rows) => rows[0] ?? null);
}

function loader<Row, Value>(
  fetch: Fetch<Row>,
  keyOf: (row: Row) => string | null,
  valueOf: (rows: Row[]) => Value,
): (ctx: Context, key: string) => Promise<Value> {
  const loaderOf = perContext(
    (ctx) =>
      new DataLoader<string, Value>(async (keys) => {
        const groups = new Map<string | null, Row[]>(keys.map((key) => [key, []]));
        const rows = await fetch({ ...ctx, db: ctx.db.keepingPlans() }, [...keys]);
        for (const row of rows) groups.get(keyOf(row))?.push(row);
        return keys.map((key) => valueOf(groups.get(key) ?? []));
      }),
  );
  return (ctx, key) => loaderOf(ctx).load(key);
}
