import { defineEntity } from '@mikro-orm/postgresql';
import { column, created, holds, resource, type Row, sql } from '../../kit/index.ts';
import type { PersonalTokenState } from '../generated.ts';

export const PersonalToken = defineEntity({
  name: 'PersonalToken',
  tableName: 'identity.personal_token',
  properties: {
    ...created,
    userId: column.uuid(),
    name: column.text(),
    tokenHash: column.text(),
    lastCharacters: column.text(),
    copiedById: column.uuid().nullable(),
    expiresAt: column.datetime(),
    lastUsedAt: column.datetime().nullable(),
    revokedAt: column.datetime().nullable(),
  },
});
export type PersonalTokenRow = Row<typeof PersonalToken>;

export const personalTokens = resource({
  entity: PersonalToken,
  readBy: (ctx) =>
    holds(ctx, 'security.manage') ? sql`true` : sql`personal_token.user_id = ${ctx.actor.userId}`,
});

export const STILL_WORKS = sql`(revoked_at is null and expires_at > now())`;

export function stateOf({ revokedAt, expiresAt }: PersonalTokenRow): PersonalTokenState {
  if (revokedAt) return 'REVOKED';
  return expiresAt > new Date() ? 'ACTIVE' : 'EXPIRED';
}
