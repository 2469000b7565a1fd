import { defineEntity } from '@mikro-orm/postgresql';
import {
  column,
  type Context,
  created,
  holds,
  identified,
  resource,
  type Row,
  sql,
} from '../../kit/index.ts';
import type {
  IntakeChannelHealth,
  IntakeChannelKind,
  IntakeDeadLetterStatus,
} from '../generated.ts';
import type { Settings } from './settings.ts';

export const IntakeChannel = defineEntity({
  name: 'IntakeChannel',
  tableName: 'talent.intake_channel',
  properties: {
    ...created,
    key: column.text(),
    label: column.text(),
    kind: column.text().$type<IntakeChannelKind>(),
    sourceKey: column.text(),
    settings: column.json<Settings>(),
    sealedSecret: column.text(),
    isEnabled: column.boolean().default(true),
    cursor: column.text().nullable(),
    pausedUntil: column.datetime().nullable(),
    health: column.text().$type<IntakeChannelHealth>().default('UNTESTED'),
    lastError: column.text().nullable(),
    checkedAt: column.datetime().nullable(),
  },
});
export type IntakeChannelRow = Row<typeof IntakeChannel>;

export function webhookUrlOf({ config }: Context, { key }: IntakeChannelRow): string {
  return `${config.publicUrl}/webhooks/intake/${key}`;
}

export const channels = resource({
  entity: IntakeChannel,
  readBy: (ctx) => sql`${holds(ctx, 'intake.manage') || holds(ctx, 'security.manage')}`,
});

export const IntakeChannelRun = defineEntity({
  name: 'IntakeChannelRun',
  tableName: 'talent.channel_run',
  properties: {
    ...identified,
    channelId: column.uuid(),
    startedAt: column.datetime(),
    durationMs: column.integer(),
    landed: column.integer(),
    repeats: column.integer(),
    replies: column.integer(),
    ignored: column.integer(),
    failed: column.integer(),
    error: column.text().nullable(),
  },
});
export type IntakeChannelRunRow = Row<typeof IntakeChannelRun>;

export const runs = resource({ entity: IntakeChannelRun, readBy: 'intake.manage' });

export const IntakeDeadLetter = defineEntity({
  name: 'IntakeDeadLetter',
  tableName: 'talent.intake_dead_letter',
  properties: {
    ...created,
    channelId: column.uuid(),
    key: column.text(),
    summary: column.text().nullable(),
    fileId: column.uuid().nullable(),
    code: column.text(),
    message: column.text(),
    attempts: column.integer(),
    status: column.text().$type<IntakeDeadLetterStatus>(),
  },
});
export type IntakeDeadLetterRow = Row<typeof IntakeDeadLetter>;

/** A dead letter has no job, so like an intake without one it is for whoever may resolve intake. */
export const deadLetters = resource({
  entity: IntakeDeadLetter,
  readBy: (ctx) => sql`${holds(ctx, 'intake.manage') && holds(ctx, 'intake.resolve')}`,
});
