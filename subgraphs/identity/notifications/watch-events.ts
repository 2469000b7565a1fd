// Notifications of events that are announced anyway, whose audience their source need not know.
import { holdersEverywhere } from '../../kit/contracts/access.ts';
import {
  applicationCreated,
  applicationStageChanged,
  NOT_FROM_TABLE,
} from '../../kit/contracts/application-events.ts';
import { personAssigned } from '../../kit/contracts/assignment-events.ts';
import { workDeadLettered } from '../../kit/contracts/work-events.ts';
import { call, type Context, sql, worker } from '../../kit/index.ts';
import { deliver } from './deliver.ts';

export const notifyOfAssignment = worker({
  kind: 'notify_of_assignment',
  on: personAssigned,

  async run(ctx, { userId, jobId, applicationId }) {
    const kind = applicationId ? 'application_assigned' : 'job_assigned';
    await deliver(ctx, { kind, userIds: [userId], jobId, applicationId });
  },
});

export const notifyOfApplication = worker({
  kind: 'notify_of_application',
  on: applicationCreated,
  onlyIf: NOT_FROM_TABLE,

  async run(ctx, { applicationId }) {
    // An import brings old applications, by the thousand.
    const imported = await ctx.db.query(sql`
      select from talent.shared_application where id = ${applicationId} and source_key = 'import'`);
    if (imported.length > 0) return;

    const userIds = await teamOf(ctx, applicationId);
    await deliver(ctx, { kind: 'application_received', userIds, applicationId });
  },
});

export const notifyOfMove = worker({
  kind: 'notify_of_move',
  on: applicationStageChanged,

  async run(ctx, { applicationId, toStageKey: subjectId }) {
    const userIds = await teamOf(ctx, applicationId);
    await deliver(ctx, { kind: 'application_moved', userIds, applicationId, subjectId });
  },
});

export const notifyOfDeadLetter = worker({
  kind: 'notify_of_dead_letter',
  on: workDeadLettered,

  async run(ctx, { asyncJobId: subjectId }) {
    const userIds = await call(ctx, ctx, holdersEverywhere, { permission: 'worker.manage' });
    await deliver(ctx, { kind: 'dead_letter', userIds, subjectId });
  },
});

async function teamOf({ db }: Context, applicationId: string): Promise<string[]> {
  const team = await db.query<{ userId: string }>(sql`
    select user_id from hiring.shared_assignment
    where capacity <> 'INTERVIEWER' and (application_id is null or application_id = ${applicationId})
      and job_id = (select job_id from talent.shared_application where id = ${applicationId})`);
  return team.map(({ userId }) => userId);
}
