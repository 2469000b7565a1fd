import type { EntitySchema } from '@mikro-orm/postgresql';
import type { Plain } from '../database/columns.ts';
import { groupLoader, rowLoader } from '../database/loaders.ts';
import { snakeCase } from '../database/names.ts';
import { type Page, type PageArguments, readPage, type Sort } from '../database/paging.ts';
import { allOf, type Condition, identifier, isUuid, type Sql, sql } from '../database/sql.ts';
import { forbidden, refuse } from '../errors.ts';
import type { Context } from '../runtime/context.ts';
import { holds, reachesAsFar } from './grants.ts';
import type { Permission } from './permissions.ts';
import { rowPermissions } from './row-permissions.ts';

interface Definition<Entity> {
  /** The entity's name is the GraphQL type's. In SQL, its table goes by its name without the schema. */
  entity: EntitySchema<Entity, never>;
  /** The permission that shows a row; or, where none does, the condition under which it shows. */
  readBy: Permission | ((ctx: Context) => Sql);
  /** The rows on which a permission holds. Without it, a permission holds on every row. */
  scope?: (ctx: Context, permission: Permission) => Sql;
  /** For a field with `@permission`: what else must be true of a row for it to show. */
  fieldRules?: Record<string, (ctx: Context, row: Plain<Entity>) => boolean | Promise<boolean>>;
}

interface Selection {
  join?: Sql;
  where?: Condition[];
}

/** The only way to rows that a caller will see: every read here applies row scope first. */
export interface Resource<Row> {
  type: string;
  /** The scope as a condition, for statements of your own. */
  visible(ctx: Context): Sql;
  /** Null if the row does not exist or is out of scope: the caller cannot tell which. */
  load(ctx: Context, id: string): Promise<Row | null>;
  /** For a command: refuses unless the row is visible, and the command's permission holds on it. */
  require(ctx: Context, id: string, path: string): Promise<Row>;
  /** The same, and keeps others from changing the row until the transaction ends. */
  lock(ctx: Context, id: string, path: string, expectedVersion?: number | null): Promise<Row>;
  /** Whether a permission holds on a row that is already known to be visible. */
  allows(ctx: Context, permission: Permission, id: string): Promise<boolean>;
  /** Whether a row meets a field's rule, if it has one. */
  passes(ctx: Context, row: Row, field: string): boolean | Promise<boolean>;
  /** For lists that stay short. */
  list(ctx: Context, selection: Selection & { orderBy: Sql }): Promise<Row[]>;
  /** Makes a loader of the rows that belong to a parent. */
  listBy(key: keyof Row & string, orderBy: Sql): (ctx: Context, id: string) => Promise<Row[]>;
  page(
    ctx: Context,
    args: PageArguments,
    selection: Selection & { sort: Sort },
  ): Promise<Page<Row>>;
}

export function resource<Entity extends { id: string }>({
  entity,
  readBy,
  scope,
  fieldRules,
}: Definition<Entity>): Resource<Plain<Entity>> {
  type Row = Plain<Entity> & { id: string };

  const { className: type, tableName } = entity.meta;
  const table = identifier(tableName);
  const name = tableName.slice(tableName.indexOf('.') + 1);
  const id = identifier(`${name}.id`);
  const columns = sql`${identifier(name)}.*`;
  const noun = snakeCase(type).replaceAll('_', ' ');

  const permitted = (ctx: Context, permission: Permission): Sql =>
    scope?.(ctx, permission) ?? (holds(ctx, permission) ? sql`true` : sql`false`);

  const visible = (ctx: Context): Sql =>
    typeof readBy === 'string' ? permitted(ctx, readBy) : readBy(ctx);

  const list: Resource<Row>['list'] = (ctx, { join = sql``, where = [], orderBy }) =>
    ctx.db.query(sql`
      select ${columns} from ${table} ${join}
      where ${allOf(visible(ctx), ...where)} order by ${orderBy}`);

  const load = rowLoader(
    (ctx, ids) => list(ctx, { where: [sql`${id} = any(${ids.filter(isUuid)})`], orderBy: id }),
    (row) => row.id,
  );

  const allows = rowPermissions({
    table,
    id,
    permitted,
    isSettled: (ctx, permission) =>
      !scope || reachesAsFar(ctx, permission, typeof readBy === 'string' ? readBy : null),
  });

  async function fetch(ctx: Context, rowId: string, path: string, locking = sql``) {
    const [row] = await ctx.db.keepingPlans().query<
      Row & { version?: number; isPermitted: boolean }
    >(sql`
      select ${columns}, ${ctx.permission ? permitted(ctx, ctx.permission) : sql`true`} as is_permitted
      from ${table} where ${id} = ${isUuid(rowId) ? rowId : null} and ${visible(ctx)} ${locking}`);

    if (!row) refuse('not_found', `No such ${noun} was found.`, path);
    ctx.subjects.push({ type, id: row.id });
    if (!row.isPermitted) throw forbidden(`You may see this ${noun}, but not do this to it.`);
    return row;
  }

  return {
    type,
    visible,
    load,
    allows,
    passes: (ctx, row, field) => fieldRules?.[field]?.(ctx, row) ?? true,
    list,
    require: (ctx, rowId, path) => fetch(ctx, rowId, path),

    async lock(ctx, rowId, path, expectedVersion) {
      const row = await fetch(ctx, rowId, path, sql`for no key update of ${identifier(name)}`);
      if (expectedVersion != null && row.version !== expectedVersion) {
        const message = `This ${noun} has changed since you opened it. Reload it and try again.`;
        refuse('stale_resource', message, 'expectedVersion');
      }
      return row;
    },

    listBy(key, orderBy) {
      const parent = identifier(`${name}.${snakeCase(key)}`);
      return groupLoader(
        (ctx, ids) => list(ctx, { where: [sql`${parent} = any(${ids})`], orderBy }),
        (row) => String(row[key]),
      );
    },

    page: (ctx, args, { join = sql``, where = [], sort }) =>
      readPage(ctx, args, {
        select: columns,
        from: sql`${table} ${join}`,
        where: allOf(visible(ctx), ...where),
        sort: sort.isTotal ? sort : { ...sort, by: [...sort.by, id] },
      }),
  };
}
