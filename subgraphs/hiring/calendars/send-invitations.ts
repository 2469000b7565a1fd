import { z } from 'zod';
import { mailCandidate } from '../../kit/contracts/candidate-mail.ts';
import { asPerson, type Context, emit, event, sendMail, sql, worker } from '../../kit/index.ts';
import { invitation } from '../interviews/candidate/mail.ts';
import { descriptionOf } from '../interviews/describe.ts';
import { Interview, type InterviewRow, interviews, panelOf } from '../interviews/entities.ts';
import { inWords } from '../interviews/wall-time.ts';
import { calendarOf, eventOf, panelWording, placeOf } from './ical.ts';

export const invitationsOutdated = event(
  'interview.invitations_outdated',
  z.object({
    interviewId: z.string(),
    applicationId: z.string(),
    userIds: z.array(z.string()),
    tellsCandidate: z.boolean(),
  }),
);

const invitationDue = event(
  'interview.invitation_due',
  z.object({ interviewId: z.string(), userId: z.string() }),
);

/** A job for each person, so that one failure does not mail the others again. */
export const sendInvitations = worker({
  kind: 'interview_sync',
  on: invitationsOutdated,
  reachesOut: true,

  async run(ctx, { interviewId, applicationId, userIds, tellsCandidate }) {
    for (const userId of userIds) await emit(ctx, invitationDue, { interviewId, userId });
    if (tellsCandidate) {
      await mailCandidate(ctx, invitation, { applicationId, subjectId: interviewId });
    }
  },
});

/** Sends the interview as it stands, so jobs that run late or out of order still end up right. */
export const sendInvitation = worker({
  kind: 'send_invitation',
  sendsMail: true,
  on: invitationDue,
  reachesOut: true,

  async run(ctx, { interviewId, userId }) {
    const [interview] = await ctx.db.find(Interview, { id: interviewId });
    const about = await descriptionOf(ctx, interviewId);
    const person = await recipientOf(ctx, interviewId, userId);
    if (!interview?.sendsInvitations || !interview.startsAt || !about || !person) return;

    const isOn = await isOnFor(ctx, interview, userId);
    if (Number(interview.endsAt) < Date.now() || (!isOn && !person.wasInvited)) return;
    if (!(await claim(ctx, interview, userId))) return;

    // Whoever is told that it is off may no longer see the candidate.
    const { summary, description } = isOn
      ? panelWording(ctx, interview, about)
      : { summary: `${about.title} for ${about.jobTitle}`, description: null };
    const attendee = { name: person.name, email: person.email };
    const entry = eventOf(interview, about, { summary, description, attendee, isCancelled: !isOn });

    const method = isOn ? 'REQUEST' : 'CANCEL';
    const news = person.wasInvited ? 'Updated' : 'Invitation';
    const when = inWords(interview.startsAt, person.timeZone ?? interview.timeZone);

    await sendMail(ctx, {
      id: `${interviewId}.${userId}.${interview.sequence}`,
      to: { name: person.name, address: person.email },
      subject: `${isOn ? news : 'Cancelled'}: ${summary}`,
      text: isOn
        ? `${when}, ${interview.durationMinutes} minutes\n${placeOf(interview, about)}\n\n${description}`
        : `You are no longer needed on ${when}.`,
      calendar: { method, content: calendarOf(entry ? [entry] : [], method) },
    });
  },
});

async function isOnFor(ctx: Context, { id, status }: InterviewRow, userId: string) {
  if (status === 'CANCELLED') return false;
  if (!(await panelOf(ctx, id)).some((seat) => seat.userId === userId)) return false;
  return (await interviews.load(await asPerson(ctx, userId), id)) !== null;
}

async function recipientOf({ db }: Context, interviewId: string, userId: string) {
  const [person] = await db.query<{
    name: string;
    email: string;
    timeZone: string | null;
    wasInvited: boolean;
  }>(sql`
    select display_name as name, email, time_zone, exists (
      select from hiring.interview_invitation where interview_id = ${interviewId} and user_id = ${userId}
    ) as was_invited
    from identity.shared_user where id = ${userId} and is_active`);
  return person;
}

/** False if this person has been sent this version, or a later one. */
async function claim({ db }: Context, { id, sequence }: InterviewRow, userId: string) {
  const claimed = await db.query(sql`
    insert into hiring.interview_invitation as sent values (${id}, ${userId}, ${sequence})
    on conflict (interview_id, user_id) do update set sequence = excluded.sequence
      where sent.sequence < excluded.sequence
    returning sequence`);
  return claimed.length > 0;
}
