import { defineEntity } from '@mikro-orm/postgresql';
import {
  column,
  type Context,
  holds,
  poolInScope,
  refuse,
  resource,
  type Row,
  sql,
  versioned,
} from '../../kit/index.ts';
import type { TalentPoolPurpose } from '../generated.ts';

export const TalentPool = defineEntity({
  name: 'TalentPool',
  tableName: 'talent.pool',
  properties: {
    ...versioned,
    ownerId: column.uuid(),
    name: column.text(),
    description: column.text().nullable(),
    purpose: column.text().$type<TalentPoolPurpose>(),
    isShared: column.boolean(),
    sharedWithRoleKeys: column.array(),
    isDynamic: column.boolean(),
    segmentId: column.uuid().nullable(),
    archiveAfterDays: column.integer().nullable(),
    archivesAt: column.datetime().nullable(),
  },
});
export type TalentPoolRow = Row<typeof TalentPool>;

export const pools = resource({
  entity: TalentPool,
  readBy: (ctx) => poolInScope(ctx, 'pool.read', sql`pool.id`),
  scope: (ctx, permission) => poolInScope(ctx, permission, sql`pool.id`),
});

export function isArchived({ archivesAt }: TalentPoolRow): boolean {
  return archivesAt !== null && archivesAt <= new Date();
}

export function refuseIfArchived(pool: TalentPoolRow, path: string): void {
  if (isArchived(pool))
    refuse('pool_archived', `${pool.name} is archived. Restore it first.`, path);
}

export function mayEdit(ctx: Context, { ownerId }: TalentPoolRow): boolean {
  return holds(ctx, 'pool.manage') && (ownerId === ctx.actor.userId || holds(ctx, 'config.manage'));
}
