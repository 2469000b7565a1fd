import type { DataSubject } from '../../kit/contracts/erasure.ts';
import {
  emptyOutboxAbout,
  type Holdings,
  NOTHING,
  ofApplication,
  type Sql,
  sql,
} from '../../kit/index.ts';
import { ASSESSMENT_HOLDINGS } from './assessment-holdings.ts';
import { OFFER_HOLDINGS } from './offer-holdings.ts';

const ofInterview = (subject: DataSubject): Sql =>
  sql`interview_id in (select id from hiring.interview where ${ofApplication(subject)})`;

export const holdings: Holdings = {
  personal: [
    { table: 'hiring.task', title: 'Tasks', rows: ofApplication },
    ...OFFER_HOLDINGS,
    ...ASSESSMENT_HOLDINGS,
    {
      table: 'hiring.application_assignment',
      title: 'Assignments of colleagues',
      rows: ofApplication,
      blank: { reason: NOTHING, end_reason: NOTHING },
      keeps: ['capacity'],
    },

    { table: 'hiring.scorecard_revision', title: 'Submitted feedback', rows: ofApplication },
    { table: 'hiring.scorecard', title: 'Scorecards', rows: ofApplication, withheld: ['draft'] },
    {
      table: 'hiring.scorecard_reminder',
      title: null,
      rows: (subject) =>
        sql`participant_id in (select id from hiring.interview_participant where ${ofApplication(subject)})`,
    },
    { table: 'hiring.interview_invitation', title: null, rows: ofInterview },
    { table: 'hiring.interview_participant', title: 'Seats on panels', rows: ofApplication },
    { table: 'hiring.interview_slot', title: 'Times of interviews', rows: ofApplication },
    { table: 'hiring.interview', title: 'Interviews', rows: ofApplication },
  ],

  impersonal: { 'hiring.attribution': 'Which posting an arrival came by.' },

  // A panel's invitations name the candidate. The lock waits for one that is being written.
  async before(ctx, subject) {
    const interviews = await ctx.db.query<{ id: string }>(sql`
      select id from hiring.interview where ${ofApplication(subject)} order by id for update`);

    return {
      'Invitations in the outbox': await emptyOutboxAbout(
        ctx,
        interviews.map(({ id }) => id),
      ),
    };
  },
};
