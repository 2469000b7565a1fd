// What can spoil a booked interview from outside. Nothing is moved or cancelled by itself, since
// that would mail the candidate: whoever arranged it is told, and decides.
import { applicationStatusChanged } from '../../kit/contracts/application-events.ts';
import { userDeactivated } from '../../kit/contracts/people-events.ts';
import {
  type Context,
  groupLoader,
  type Routine,
  sharedApplications,
  type Sql,
  sql,
  transaction,
  worker,
} from '../../kit/index.ts';
import { isApplicationActive } from '../applications.ts';
import { hasOnPanel, type InterviewRow, interviews } from './entities.ts';
import { hasStarted, isLive } from './lifecycle.ts';
import { notifyOrganiser } from './tell-everyone.ts';
import { wallOf } from './wall-time.ts';

const absenteesOf = groupLoader<{ interviewId: string; name: string; isActive: boolean }>(
  ({ db }, ids) =>
    db.query(sql`
      select interview_id, display_name as name, is_active
      from hiring.interview_participant seat join identity.shared_user person on person.id = user_id
      where interview_id = any(${ids}) and removed_at is null
        and (not is_active or (is_required and response = 'DECLINED'))
      order by seat.id`),
  (absentee) => absentee.interviewId,
);

/** A government has changed the zone's rules since it was booked. */
function hasDrifted({ startsAt, localStartWall, timeZone }: InterviewRow): boolean {
  return startsAt !== null && wallOf(startsAt, timeZone) !== localStartWall;
}

export async function warningsOf(ctx: Context, interview: InterviewRow): Promise<string[]> {
  if (!isLive(interview) || hasStarted(interview)) return [];

  const [application, absentees] = await Promise.all([
    sharedApplications.load(ctx, interview.applicationId),
    absenteesOf(ctx, interview.id),
  ]);
  const { status, pickUntil, localStartWall } = interview;
  const isUnpicked = status === 'AWAITING_TIME' && pickUntil !== null && pickUntil < new Date();

  return [
    !application?.isActive && 'The application has ended, and this interview is still on.',
    isUnpicked && 'The candidate did not pick a time.',
    hasDrifted(interview) &&
      `The zone’s clock rules have changed, so this no longer starts at ${localStartWall?.slice(11)} there.`,
    ...absentees.map(
      ({ name, isActive }) => `${name} has ${isActive ? 'declined' : 'been deactivated'}.`,
    ),
  ].filter((warning) => warning !== false);
}

async function flag(ctx: Context, where: Sql, isAffected?: (one: InterviewRow) => boolean) {
  const ahead = await interviews.list(ctx, {
    where: [where, sql`status in ('AWAITING_TIME', 'SCHEDULED', 'CONFIRMED')`],
    orderBy: sql`interview.id`,
  });

  for (const interview of ahead.filter((one) => !hasStarted(one) && (isAffected?.(one) ?? true))) {
    await notifyOrganiser(ctx, 'interview_needs_attention', interview);
  }
}

export const flagOnApplicationEnd = worker({
  kind: 'flag_interviews_of_ended_application',
  on: applicationStatusChanged,

  async run(ctx, { applicationId }) {
    if (await isApplicationActive(ctx, applicationId)) return;
    await flag(ctx, sql`application_id = ${applicationId}`);
  },
});

export const flagOnDeactivation = worker({
  kind: 'flag_interviews_of_leaver',
  on: userDeactivated,
  run: (ctx, { userId }) => flag(ctx, hasOnPanel(userId)),
});

export const reconcileWallTimes: Routine = {
  name: 'reconcile_wall_times',
  everySeconds: 86_400,
  run: (outside) => transaction(outside, (ctx) => flag(ctx, sql`starts_at > now()`, hasDrifted)),
};
