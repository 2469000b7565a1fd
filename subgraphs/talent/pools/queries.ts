import {
  contains,
  type Context,
  isUuid,
  joinSql,
  type Page,
  rowLoader,
  sql,
} from '../../kit/index.ts';
import type { QueryTalentPoolsArgs, TalentPoolAudience } from '../generated.ts';
import { candidatesFound, type Criteria } from '../search/search.ts';
import { pools, type TalentPoolRow } from './entities.ts';
import { hasConsentFor, type PoolCriterion, wasAddedTo } from './membership.ts';

export function listPools(ctx: Context, args: QueryTalentPoolsArgs): Promise<Page<TalentPoolRow>> {
  const { name, ownerId, isShared, isDynamic, isArchived } = args.filter ?? {};

  return pools.page(ctx, args, {
    where: [
      sql`coalesce(pool.archives_at <= now(), false) = ${isArchived ?? false}`,
      name && contains(sql`pool.name`, name),
      ownerId != null && sql`pool.owner_id = ${isUuid(ownerId) ? ownerId : null}`,
      isShared != null && sql`pool.is_shared = ${isShared}`,
      isDynamic != null && sql`pool.is_dynamic = ${isDynamic}`,
    ],
    sort: { by: [sql`platform.fold(pool.name)`] },
  });
}

export function listAudiences({ db }: Context): Promise<TalentPoolAudience[]> {
  return db.query(
    sql`select key, label from policy.shared_role where not is_retired order by label`,
  );
}

type PoolSearch = Criteria & { pool: PoolCriterion };

/** A dynamic pool whose segment has been deleted is searched as a static one, and so is empty. */
function searchesOf(ctx: Context, ids: string[]): Promise<PoolSearch[]> {
  return ctx.db.query(sql`
    select q, filter,
      json_build_object('id', pool.id, 'purpose', purpose, 'isDynamic', segment.id is not null) as pool
    from talent.pool left join talent.segment on segment.id = segment_id
    where pool.id = any(${ids.filter(isUuid)}) and ${pools.visible(ctx)}`);
}

/** What `candidatesFound` takes to give a pool's members. Null unless the caller may see the pool. */
export const searchOf = rowLoader(searchesOf, ({ pool }) => pool.id);

export const countsOf = rowLoader<{ id: string; shown: number; total: number | null }>(
  async (ctx, ids) => {
    const counts = (await searchesOf(ctx, ids)).map((search) => {
      const { id, purpose, isDynamic } = search.pool;
      const count = sql`select count(*)::int from talent.candidate`;
      const total = sql`${count} where ${wasAddedTo(id)} and ${hasConsentFor(purpose)}`;

      return sql`select ${id}::uuid as id, (${count} where ${candidatesFound(ctx, search)}) as shown,
        (${isDynamic ? sql`null::int` : total}) as total`;
    });
    return counts.length > 0 ? ctx.db.query(joinSql(counts, ' union all ')) : [];
  },
  ({ id }) => id,
);
