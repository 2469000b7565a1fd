import { defineEntity } from '@mikro-orm/postgresql';
import {
  allOf,
  anyOf,
  applicationInScope,
  column,
  type Context,
  created,
  type Permission,
  type Resource,
  resource,
  type Row,
  type Sql,
  sql,
  versioned,
} from '../../kit/index.ts';
import type { ScorecardAnswersInput, ScorecardCriterion } from '../generated.ts';

export const ScorecardTemplate = defineEntity({
  name: 'ScorecardTemplate',
  tableName: 'hiring.scorecard_template',
  properties: {
    ...created,
    name: column.text(),
    interviewTypeKey: column.text().nullable(),
    isGeneral: column.boolean().default(false),
  },
});
export type ScorecardTemplateRow = Row<typeof ScorecardTemplate>;

export const templates = resource({ entity: ScorecardTemplate, readBy: () => sql`true` });

export const ScorecardTemplateVersion = defineEntity({
  name: 'ScorecardTemplateVersion',
  tableName: 'hiring.scorecard_template_version',
  properties: {
    ...created,
    templateId: column.uuid(),
    versionNo: column.integer(),
    criteria: column.json<ScorecardCriterion[]>(),
    createdById: column.uuid().nullable(),
  },
});
export type ScorecardTemplateVersionRow = Row<typeof ScorecardTemplateVersion>;

export const templateVersions = resource({
  entity: ScorecardTemplateVersion,
  readBy: () => sql`true`,
});

export const Scorecard = defineEntity({
  name: 'Scorecard',
  tableName: 'hiring.scorecard',
  properties: {
    ...versioned,
    interviewId: column.uuid(),
    applicationId: column.uuid(),
    jobId: column.uuid(),
    interviewerId: column.uuid(),
    templateVersionId: column.uuid(),
    draft: column.json<ScorecardAnswersInput>().nullable(),
    submittedAt: column.datetime().nullable(),
    unlockRequestedAt: column.datetime().nullable(),
    unlockRequestReason: column.text().nullable(),
    unlockReason: column.text().nullable(),
    unlockedById: column.uuid().nullable(),
    unlockExpiresAt: column.datetime().nullable(),
  },
});
export type ScorecardRow = Row<typeof Scorecard>;

const HIDES_PEERS = sql`(select hides_peers from hiring.scorecard_settings)`;

/** Whether the viewer has yet to give a verdict on this application. No role exempts them. */
export function awaitsViewer({ actor }: Context, applicationId: Sql): Sql {
  return sql`(${applicationId} in (
    select application_id from hiring.shared_awaited_verdict where user_id = ${actor.userId}))`;
}

function scorecardInScope(ctx: Context, permission: Permission): Sql {
  const application = { id: sql`scorecard.application_id`, jobId: sql`scorecard.job_id` };
  return applicationInScope(ctx, permission, application);
}

/** The one rule on who reads which verdict. Every path to one goes through it. */
function isReadable(ctx: Context): Sql {
  const { userId } = ctx.actor;
  const isOnItsPanel = sql`scorecard.interview_id in (
    select interview_id from hiring.interview_participant where user_id = ${userId} and removed_at is null)`;
  const hasGivenOwn = sql`scorecard.interview_id in (
    select interview_id from hiring.scorecard own where interviewer_id = ${userId} and submitted_at is not null)`;

  return allOf(
    scorecardInScope(ctx, 'feedback.read'),
    sql`scorecard.application_id in (select id from talent.shared_application)`,
    anyOf(
      sql`scorecard.interviewer_id = ${userId}`,
      allOf(
        sql`scorecard.submitted_at is not null`,
        anyOf(
          allOf(isOnItsPanel, anyOf(hasGivenOwn, sql`not ${HIDES_PEERS}`)),
          allOf(
            scorecardInScope(ctx, 'feedback.read_all'),
            sql`not ${awaitsViewer(ctx, sql`scorecard.application_id`)}`,
          ),
        ),
      ),
    ),
  );
}

export function isOwn(ctx: Context, card: ScorecardRow): boolean {
  return card.interviewerId === ctx.actor.userId;
}

export const scorecards: Resource<ScorecardRow> = resource({
  entity: Scorecard,
  readBy: isReadable,
  scope: scorecardInScope,
  fieldRules: {
    version: isOwn,
    unlockRequestReason: (ctx, card) =>
      isOwn(ctx, card) || scorecards.allows(ctx, 'feedback.unlock', card.id),
  },
});

export function isLocked({ submittedAt, unlockExpiresAt }: ScorecardRow): boolean {
  return submittedAt !== null && (unlockExpiresAt === null || unlockExpiresAt <= new Date());
}
