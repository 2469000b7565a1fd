import { defineEntity } from '@mikro-orm/postgresql';
import {
  allOf,
  anyOf,
  applicationInScope,
  column,
  type Context,
  created,
  groupLoader,
  type Permission,
  resource,
  type Row,
  type Sql,
  sql,
  versioned,
} from '../../kit/index.ts';
import type { InterviewMode, InterviewStatus, PanelResponse, PanelRole } from '../generated.ts';

export const Interview = defineEntity({
  name: 'Interview',
  tableName: 'hiring.interview',
  properties: {
    ...versioned,
    applicationId: column.uuid(),
    jobId: column.uuid(),
    round: column.integer(),
    interviewTypeKey: column.text(),
    mode: column.text().$type<InterviewMode>(),
    status: column.text().$type<InterviewStatus>(),
    durationMinutes: column.integer(),
    timeZone: column.text(),
    slotNo: column.integer().default(0),
    startsAt: column.datetime().nullable(),
    endsAt: column.datetime().nullable(),
    localStartWall: column.text().nullable(),
    locationId: column.uuid().nullable(),
    meetingUrl: column.text().nullable(),
    agenda: column.text().nullable(),
    candidateVisibleNote: column.text().nullable(),
    scorecardTemplateVersionId: column.uuid(),
    sendsInvitations: column.boolean(),
    sequence: column.integer().default(0),
    candidateInvitedAt: column.datetime().nullable(),
    pickUntil: column.datetime().nullable(),
    candidateTimeZone: column.text().nullable(),
    remindedSlotNo: column.integer().default(0),
    cancelledAt: column.datetime().nullable(),
    cancelledReason: column.text().nullable(),
    createdById: column.uuid(),
  },
});
export type InterviewRow = Row<typeof Interview>;

export const InterviewSlot = defineEntity({
  name: 'InterviewSlot',
  tableName: 'hiring.interview_slot',
  properties: {
    ...created,
    interviewId: column.uuid(),
    applicationId: column.uuid(),
    slotNo: column.integer(),
    startsAt: column.datetime(),
    endsAt: column.datetime(),
    localStartWall: column.text(),
    timeZone: column.text(),
    reason: column.text().nullable(),
    bookedById: column.uuid().nullable(),
  },
});
export type InterviewSlotRow = Row<typeof InterviewSlot>;

export const InterviewParticipant = defineEntity({
  name: 'InterviewParticipant',
  tableName: 'hiring.interview_participant',
  properties: {
    ...created,
    interviewId: column.uuid(),
    applicationId: column.uuid(),
    userId: column.uuid(),
    role: column.text().$type<PanelRole>(),
    isRequired: column.boolean(),
    response: column.text().$type<PanelResponse>(),
    removedAt: column.datetime().nullable(),
  },
});
export type InterviewParticipantRow = Row<typeof InterviewParticipant>;

function interviewInScope(ctx: Context, permission: Permission): Sql {
  const application = { id: sql`interview.application_id`, jobId: sql`interview.job_id` };
  return applicationInScope(ctx, permission, application);
}

export function hasOnPanel(userId: string | null): Sql {
  return sql`interview.id in (
    select interview_id from hiring.interview_participant where user_id = ${userId} and removed_at is null)`;
}

/** For a parent that is known to be visible. */
export const panelOf = groupLoader<InterviewParticipantRow>(
  ({ db }, ids) =>
    db.query(sql`
      select * from hiring.interview_participant
      where interview_id = any(${ids}) and removed_at is null order by id`),
  (seat) => seat.interviewId,
);

const inScope = resource({
  entity: Interview,
  readBy: (ctx) =>
    allOf(
      interviewInScope(ctx, 'interview.read'),
      interviewInScope(ctx, 'application.read'),
      anyOf(interviewInScope(ctx, 'interview.read_all'), hasOnPanel(ctx.actor.userId)),
      sql`interview.application_id in (select id from talent.shared_application)`,
    ),
  scope: interviewInScope,
});

export const interviews: typeof inScope = {
  ...inScope,

  // No scope, however wide, lets someone into a meeting that they have no part in.
  async allows(ctx, permission, id) {
    if (!(await inScope.allows(ctx, permission, id))) return false;
    if (permission !== 'interview.join') return true;

    return (await panelOf(ctx, id)).some(({ userId }) => userId === ctx.actor.userId);
  },
};

const throughInterview = (condition: Sql): Sql => sql`exists (
  select from hiring.interview where interview.id = interview_slot.interview_id and ${condition})`;

export const interviewSlots = resource({
  entity: InterviewSlot,
  readBy: (ctx) => throughInterview(interviews.visible(ctx)),
  scope: (ctx, permission) => throughInterview(interviewInScope(ctx, permission)),
});
