import { z } from 'zod';
import {
  command,
  type Context,
  DAY,
  forbidden,
  LIMITS,
  line,
  optionalText,
  refuse,
  sql,
  type UserError,
  userIdOf,
  validate,
} from '../../kit/index.ts';
import type { TalentPoolCreateInput, TalentPoolUpdateInput } from '../generated.ts';
import { segments } from '../search/segments/entities.ts';
import { isArchived, mayEdit, pools, TalentPool, type TalentPoolRow } from './entities.ts';
import { wasAddedTo } from './membership.ts';
import { refuseWidening } from './widening.ts';

const fields = z.object({
  name: line(80),
  description: optionalText(500),
  archiveAfterDays: z.number().min(1).max(LIMITS.poolDays).nullish(),
});

const inDays = (days: number | null | undefined): Date | null =>
  days ? new Date(Date.now() + days * DAY) : null;

export const createPool = command(async (ctx, input: TalentPoolCreateInput) => {
  const { purpose = 'FUTURE_JOBS', isShared = false, sharedWithRoleKeys = [] } = input;
  const segment =
    input.segmentId == null ? null : await segments.lock(ctx, input.segmentId, 'segmentId');
  const values = validate(fields, input, await unknownRole(ctx, sharedWithRoleKeys));

  const pool = await ctx.db.insert(TalentPool, {
    ...values,
    ownerId: userIdOf(ctx),
    purpose,
    isShared,
    sharedWithRoleKeys: [...new Set(sharedWithRoleKeys)],
    isDynamic: segment !== null,
    segmentId: segment?.id,
    archivesAt: inDays(values.archiveAfterDays),
  });
  return { talentPoolId: pool.id };
});

export const updatePool = command(async (ctx, input: TalentPoolUpdateInput) => {
  const { sharedWithRoleKeys, segmentId } = input;
  const pool = await pools.lock(ctx, input.talentPoolId, 'talentPoolId', input.expectedVersion);
  if (!mayEdit(ctx, pool)) throw forbidden('Only its owner may change a pool.');

  if (segmentId != null && !pool.isDynamic) {
    refuse('pool_is_static', 'A pool that takes members by hand cannot follow a segment.');
  }
  if (segmentId != null) await segments.lock(ctx, segmentId, 'segmentId');

  const values = validate(
    fields,
    { ...input, name: input.name ?? pool.name },
    await unknownRole(ctx, sharedWithRoleKeys ?? []),
  );
  if (isArchived(pool) && input.isArchived === false) {
    await refuseWidening(ctx, pool.id, wasAddedTo(pool.id));
  }

  await ctx.db.update(
    TalentPool,
    { id: pool.id },
    {
      ...values,
      isShared: input.isShared ?? undefined,
      sharedWithRoleKeys: sharedWithRoleKeys ? [...new Set(sharedWithRoleKeys)] : undefined,
      segmentId: segmentId ?? undefined,
      archivesAt: archivesAtAfter(pool, input),
    },
  );
  return { talentPoolId: pool.id };
});

/** The days start anew when they change, and when the pool is restored. */
function archivesAtAfter(pool: TalentPoolRow, input: TalentPoolUpdateInput): Date | null {
  const was = isArchived(pool);
  if (input.isArchived ?? was) return was ? pool.archivesAt : new Date();

  const { archiveAfterDays: days = pool.archiveAfterDays } = input;
  return was || days !== pool.archiveAfterDays ? inDays(days) : pool.archivesAt;
}

async function unknownRole({ db }: Context, keys: string[]): Promise<UserError | false> {
  const known = await db.query(sql`select from policy.shared_role where key = any(${keys})`);

  return (
    known.length < new Set(keys).size && {
      path: 'sharedWithRoleKeys',
      code: 'unknown_reference',
      message: 'Choose among the listed roles.',
    }
  );
}
