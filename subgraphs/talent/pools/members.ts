import {
  allOf,
  type Context,
  groupLoader,
  type Page,
  type Permission,
  readPage,
  sql,
} from '../../kit/index.ts';
import { candidates } from '../candidates/entities.ts';
import type { QueryTalentPoolMembersArgs, TalentPoolReason } from '../generated.ts';
import { candidatesFound } from '../search/search.ts';
import { pools } from './entities.ts';
import { searchOf } from './queries.ts';

export interface TalentPoolMemberRow {
  /** `POOL:CANDIDATE`, since the member of a dynamic pool is no row. */
  id: string;
  talentPoolId: string;
  candidateId: string;
  reason: TalentPoolReason | null;
  note: string | null;
  addedAt: Date | null;
  consentExpiresAt: Date | null;
}

const COLUMNS = sql`pool.id || ':' || candidate.id as id, pool.id as talent_pool_id,
  candidate.id as candidate_id, member.reason, member.note, member.added_by_id,
  member.created_at as added_at,
  (select consent_expires_at from talent.poolable
    where poolable.candidate_id = candidate.id and poolable.purpose = pool.purpose)`;

/** A member's guarded fields follow the candidate's. */
export const members = {
  type: 'TalentPoolMember',
  load: async (): Promise<null> => null,
  allows: (ctx: Context, permission: Permission, id: string): Promise<boolean> =>
    candidates.allows(ctx, permission, id.slice(id.indexOf(':') + 1)),
};

export async function listMembers(
  ctx: Context,
  args: QueryTalentPoolMembersArgs,
): Promise<Page<TalentPoolMemberRow>> {
  const search = await searchOf(ctx, args.talentPoolId);
  const { reason, addedFrom, addedTo } = args.filter ?? {};

  return readPage(ctx, args, {
    select: COLUMNS,
    from: sql`talent.candidate join talent.pool on pool.id = ${search?.pool.id}
      left join talent.pool_member member on member.pool_id = pool.id and member.candidate_id = candidate.id`,
    where: allOf(
      search && candidatesFound(ctx, search),
      reason && sql`member.reason = ${reason}`,
      addedFrom && sql`member.created_at >= ${addedFrom}`,
      addedTo && sql`member.created_at <= ${addedTo}`,
    ),
    sort: {
      by: [
        search?.pool.isDynamic ? sql`candidate.created_at` : sql`member.created_at`,
        sql`candidate.id`,
      ],
      descending: true,
    },
  });
}

export const membershipsOf = groupLoader<TalentPoolMemberRow>(
  (ctx, ids) =>
    ctx.db.query(sql`
      select ${COLUMNS} from talent.pool_member member
      join talent.pool_scope using (pool_id, candidate_id)
      join talent.pool on pool.id = pool_id
      join talent.candidate on candidate.id = candidate_id
      where candidate_id = any(${ids}) and ${pools.visible(ctx)}
      order by platform.fold(pool.name), pool.id`),
  ({ candidateId }) => candidateId,
);
