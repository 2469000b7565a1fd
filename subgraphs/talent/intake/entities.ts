import { defineEntity } from '@mikro-orm/postgresql';
import {
  allOf,
  anyOf,
  candidateInScope,
  column,
  type Context,
  created,
  holds,
  identified,
  jobInScope,
  type Permission,
  resource,
  type Row,
  type Sql,
  sql,
  withinScopes,
} from '../../kit/index.ts';
import type { Corrections } from '../documents/corrections.ts';
import type { IntakeDoubt, IntakeState, ParseStatus } from '../generated.ts';

export const Intake = defineEntity({
  name: 'Intake',
  tableName: 'talent.intake',
  properties: {
    ...identified,
    sourceKey: column.text(),
    channelId: column.uuid().nullable(),
    externalMessageId: column.text().nullable(),
    jobId: column.uuid().nullable(),
    payload: column.json<Record<string, unknown>>(),
    stated: column.json<Corrections>(),
    submittedById: column.uuid().nullable(),
    receivedAt: column.datetime(),
    state: column.text().$type<IntakeState>(),
    displayName: column.text(),
    doubts: column.json<IntakeDoubt[]>(),
    parseStatus: column.text().$type<ParseStatus>().nullable(),
    parseJobId: column.uuid().nullable(),
    autoResolveById: column.uuid().nullable(),
    resolvedAt: column.datetime().nullable(),
    claimedById: column.uuid().nullable(),
    claimExpiresAt: column.datetime().nullable(),
    assignedToId: column.uuid().nullable(),
    snoozedUntil: column.datetime().nullable(),
  },
});
export type IntakeRow = Row<typeof Intake>;

/**
 * An intake follows its job. One without a job is for whoever may resolve intake, until it has a
 * candidate: then it follows them, or it would show their CV to every recruiter.
 */
export function intakeInScope(ctx: Context, permission: Permission): Sql {
  const ofUnseenCandidate = sql`exists (
    select from talent.intake_resolution decided
    join talent.shared_candidate whose on whose.id = decided.candidate_id
    where decided.intake_id = intake.id
      and not ${candidateInScope(ctx, permission, sql`whose.survivor_id`)})`;

  return withinScopes(ctx, permission, () =>
    anyOf(
      jobInScope(ctx, permission, sql`intake.job_id`),
      holds(ctx, 'intake.resolve') &&
        allOf(sql`intake.job_id is null`, sql`not ${ofUnseenCandidate}`),
    ),
  );
}

export const intakes = resource({ entity: Intake, readBy: 'intake.read', scope: intakeInScope });

export const IntakeBatch = defineEntity({
  name: 'IntakeBatch',
  tableName: 'talent.intake_batch',
  properties: { ...created, intakeIds: column.array(), createdById: column.uuid() },
});
export type IntakeBatchRow = Row<typeof IntakeBatch>;

export const intakeBatches = resource({
  entity: IntakeBatch,
  readBy: (ctx) => sql`intake_batch.created_by_id = ${ctx.actor.userId}`,
});
