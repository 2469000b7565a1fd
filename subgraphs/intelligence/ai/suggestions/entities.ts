import { defineEntity } from '@mikro-orm/postgresql';
import {
  allOf,
  anyOf,
  applicationInScope,
  column,
  type Context,
  created,
  jobInScope,
  type Permission,
  resource,
  type Row,
  type Sql,
  sql,
} from '../../../kit/index.ts';
import type { AiSuggestionKind, AiSuggestionStatus } from '../../generated.ts';
import { KINDS } from './kinds.ts';

export const AiSuggestion = defineEntity({
  name: 'AiSuggestion',
  tableName: 'intelligence.ai_suggestion',
  properties: {
    ...created,
    kind: column.text().$type<AiSuggestionKind>(),
    status: column.text().$type<AiSuggestionStatus>(),
    runId: column.uuid(),
    requestedById: column.uuid(),
    jobId: column.uuid(),
    applicationId: column.uuid().nullable(),
    interviewId: column.uuid().nullable(),
    title: column.text().nullable(),
    text: column.text().nullable(),
    wasEdited: column.boolean().default(false),
    dismissalReason: column.text().nullable(),
    decidedAt: column.datetime().nullable(),
  },
});
export type AiSuggestionRow = Row<typeof AiSuggestion>;

function inScope(ctx: Context, permission: Permission): Sql {
  const jobId = sql`ai_suggestion.job_id`;
  return permission.startsWith('job.')
    ? jobInScope(ctx, permission, jobId)
    : applicationInScope(ctx, permission, { id: sql`ai_suggestion.application_id`, jobId });
}

const IS_STILL_THERE = sql`ai_suggestion.application_id is null or exists (
  select from talent.shared_application applied
  join talent.shared_candidate candidate on candidate.id = applied.candidate_id
  where applied.id = ai_suggestion.application_id and candidate.deleted_at is null)`;

/** The asker's alone, since what they typed went into it, and only while they may read its sources. */
export const suggestions = resource({
  entity: AiSuggestion,
  readBy: (ctx) =>
    allOf(
      sql`ai_suggestion.requested_by_id = ${ctx.actor.userId}`,
      IS_STILL_THERE,
      anyOf(
        ...Object.entries(KINDS).map(([kind, { needs }]) =>
          allOf(sql`ai_suggestion.kind = ${kind}`, ...needs.map((one) => inScope(ctx, one))),
        ),
      ),
    ),
});
