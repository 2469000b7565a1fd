import type {
  EntityData,
  EntityManager,
  EntitySchema,
  MikroORM,
  QBFilterQuery,
  QBQueryOrderMap,
  RequiredEntityData,
} from '@mikro-orm/postgresql';
import type { Plain } from './columns.ts';
import { camelCase } from './names.ts';
import type { Sql } from './sql.ts';

type Table<Entity> = EntitySchema<Entity, never>;

/**
 * Statements run at once and give plain rows: with no unit of work to flush, a constraint fails
 * on the line that broke it. Nothing here applies row scope; resources do.
 */
export interface Database {
  /** Column names come back in camel case. */
  query<Result>(statement: Sql): Promise<Result[]>;
  /**
   * The same database, but PostgreSQL keeps the plan of each `query`. It suits lookups by key, where
   * planning is most of the work, and not lists, whose best plan depends on the values.
   */
  keepingPlans(): Database;
  find<Entity extends object>(
    table: Table<Entity>,
    where: QBFilterQuery<NoInfer<Entity>>,
    orderBy?: QBQueryOrderMap<NoInfer<Entity>>,
  ): Promise<Plain<Entity>[]>;
  insert<Entity extends object>(
    table: Table<Entity>,
    values: NoInfer<RequiredEntityData<Entity>>,
  ): Promise<Plain<Entity>>;
  insertMany<Entity extends object>(
    table: Table<Entity>,
    rows: NoInfer<RequiredEntityData<Entity>[]>,
  ): Promise<Plain<Entity>[]>;
  /** `undefined` leaves a column alone, and `null` clears it. Gives the rows that matched. */
  update<Entity extends object>(
    table: Table<Entity>,
    where: QBFilterQuery<NoInfer<Entity>>,
    changes: EntityData<NoInfer<Entity>>,
  ): Promise<Plain<Entity>[]>;
  transaction<Result>(work: (db: Database) => Promise<Result>): Promise<Result>;
}

export function database(
  orm: MikroORM,
  onStatement: () => void,
  em: EntityManager = orm.em,
): Database {
  function builder<Entity extends object>(table: Table<Entity>) {
    if (!orm.getMetadata().has(table.meta.className)) orm.discoverEntity(table);
    return em.createQueryBuilder<Entity>(table.meta.className);
  }

  let previous: Promise<unknown> = Promise.resolve();

  // A transaction has one connection, and the driver wants its statements one at a time.
  function run<Result>(statement: () => Promise<Result>): Promise<Result> {
    onStatement();
    if (!em.isInTransaction()) return statement();

    const result = previous.then(statement);
    previous = result.catch(() => {});
    return result;
  }

  async function query<Result>({ text, values }: Sql, name?: string): Promise<Result[]> {
    const connection = em.getTransactionContext() ?? em.getKnex();
    const { rows } = await run(async () => connection.raw(text, values).options({ name }));
    return rows.map(inCamelCase);
  }

  const db: Database = {
    query: (statement) => query(statement),
    keepingPlans: () => ({ ...db, query: (statement) => query(statement, nameOf(statement)) }),

    find: (table, where, orderBy = {}) =>
      run(() => builder(table).select('*').where(where).orderBy(orderBy).execute('all')),

    async insert(table, values) {
      const [row] = await db.insertMany(table, [values]);
      if (!row) throw new Error(`A trigger dropped an insert into ${table.meta.tableName}`);
      return row;
    },

    insertMany: async (table, rows) =>
      rows.length === 0
        ? []
        : run(() => builder(table).insert(rows.map(given)).returning('*').execute('all')),

    update: (table, where, changes) =>
      Object.keys(given(changes)).length === 0
        ? db.find(table, where)
        : run(() =>
            builder(table).update(given(changes)).where(where).returning('*').execute('all'),
          ),

    // `em.transactional` would turn on async hooks, which slow every promise in the process.
    transaction: (work) =>
      em.getConnection().transactional((open) => {
        const inner = orm.em.fork();
        inner.setTransactionContext(open);
        return work(database(orm, onStatement, inner));
      }),
  };
  return db;
}

/** Each connection holds a plan for every name that it has seen, so there are only so many. */
const MOST_NAMES = 1000;
const names = new Map<string, string>();

function nameOf({ text }: Sql): string | undefined {
  if (!names.has(text) && names.size < MOST_NAMES) names.set(text, `kept${names.size}`);
  return names.get(text);
}

function given<Values extends object>(values: Values): Values {
  const copy = { ...values };
  for (const key in copy) if (copy[key] === undefined) delete copy[key];
  return copy;
}

function inCamelCase(row: Record<string, unknown>): Record<string, unknown> {
  const renamed: Record<string, unknown> = {};
  for (const name in row) renamed[camelCase(name)] = row[name];
  return renamed;
}
