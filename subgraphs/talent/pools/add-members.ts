import { z } from 'zod';
import {
  command,
  type Context,
  LIMITS,
  optionalText,
  refuse,
  sql,
  type UserError,
  userIdOf,
  validate,
} from '../../kit/index.ts';
import { candidates } from '../candidates/entities.ts';
import type {
  CandidateAddToPoolsInput,
  TalentPoolAddMembersInput,
  TalentPoolPurpose,
} from '../generated.ts';
import { pools, refuseIfArchived, type TalentPoolRow } from './entities.ts';
import { hasConsentFor } from './membership.ts';
import { refuseWidening } from './widening.ts';

const some = z.array(z.string()).min(1).max(LIMITS.poolAdditions);

const LACKS: Record<TalentPoolPurpose, string> = {
  FUTURE_JOBS: 'has no consent in force to be kept for later jobs',
  MARKETING: 'has no consent in force to marketing',
  SHORTLIST: 'has withdrawn their consent to be kept in pools, or it has run out',
};

/** Ids, each with the input's path that names it. */
type Named = Map<string, string>;

const named = (field: string, ids: string[]): Named =>
  new Map(ids.toSorted().map((id) => [id, `${field}[${ids.indexOf(id)}]`]));

export const addMembers = command(async (ctx, input: TalentPoolAddMembersInput) => {
  const { candidateIds } = validate(z.object({ candidateIds: some }), input);
  const pool = new Map([[input.talentPoolId, 'talentPoolId']]);

  return add(ctx, pool, named('candidateIds', candidateIds), input);
});

export const addToPools = command(async (ctx, input: CandidateAddToPoolsInput) => {
  const { talentPoolIds } = validate(z.object({ talentPoolIds: some }), input);
  const candidate = new Map([[input.candidateId, 'candidateId']]);

  return add(ctx, named('talentPoolIds', talentPoolIds), candidate, input);
});

async function add(
  ctx: Context,
  namedPools: Named,
  people: Named,
  input: Pick<TalentPoolAddMembersInput, 'reason' | 'note'>,
): Promise<{ talentPoolIds: string[]; addedCount: number }> {
  const chosen: TalentPoolRow[] = [];
  for (const [id, path] of namedPools) chosen.push(await lockStaticPool(ctx, id, path));
  for (const [id, path] of people) await candidates.lock(ctx, id, path);

  const [talentPoolIds, candidateIds] = [[...namedPools.keys()], [...people.keys()]];
  const problems: UserError[] = [];
  for (const pool of chosen) {
    await refuseWidening(ctx, pool.id, sql`candidate.id = any(${candidateIds})`);
    problems.push(...(await lackingConsent(ctx, pool, people)));
  }
  const { note } = validate(z.object({ note: optionalText() }), input, ...problems);

  const added = await ctx.db.query(sql`
    insert into talent.pool_member (pool_id, candidate_id, reason, note, added_by_id)
    select pool_id, candidate_id, ${input.reason}, ${note}, ${userIdOf(ctx)}
    from unnest(${talentPoolIds}::uuid[]) as pool_id, unnest(${candidateIds}::uuid[]) as candidate_id
    on conflict (pool_id, candidate_id) do nothing returning id`);
  return { talentPoolIds, addedCount: added.length };
}

async function lockStaticPool(ctx: Context, id: string, path: string): Promise<TalentPoolRow> {
  const pool = await pools.lock(ctx, id, path);
  refuseIfArchived(pool, path);
  if (pool.isDynamic) {
    refuse('pool_is_dynamic', `${pool.name} follows a segment, and takes nobody by hand.`, path);
  }
  return pool;
}

async function lackingConsent(
  { db }: Context,
  { purpose }: TalentPoolRow,
  people: Named,
): Promise<UserError[]> {
  const lacking = await db.query<{ id: string; displayName: string }>(sql`
    select id, display_name from talent.candidate
    where id = any(${[...people.keys()]}) and not ${hasConsentFor(purpose)} order by id`);

  return lacking.map(({ id, displayName }) => ({
    path: people.get(id) ?? null,
    code: 'consent_required_for_pool_purpose',
    message: `${displayName} ${LACKS[purpose]}.`,
  }));
}
