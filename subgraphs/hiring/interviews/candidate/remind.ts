import { mailCandidate, mailSource } from '../../../kit/contracts/candidate-mail.ts';
import { candidateLink, implement, type Routine, sql, transaction } from '../../../kit/index.ts';
import { isApplicationActive } from '../../applications.ts';
import { descriptionOf } from '../describe.ts';
import { Interview } from '../entities.ts';
import { hasStarted, isLive } from '../lifecycle.ts';
import { INTERVIEW_LINK, letterFor } from './mail.ts';

const reminder = mailSource('hiring', 'interviewReminder', 'Interview reminder');

/** Once for each time, a day ahead. Whoever heard of it within the last day needs no reminder. */
export const remindCandidates: Routine = {
  name: 'remind_of_interviews',
  everySeconds: 60,

  run: (outside) =>
    transaction(outside, async (ctx) => {
      const coming = await ctx.db.query<{ subjectId: string; applicationId: string }>(sql`
        update hiring.interview set reminded_slot_no = interview.slot_no
        from hiring.interview_slot slot
        where (slot.interview_id, slot.slot_no) = (interview.id, interview.slot_no)
          and status in ('SCHEDULED', 'CONFIRMED') and reminded_slot_no < interview.slot_no
          and interview.starts_at between now() and now() + interval '24 hours'
          and candidate_invited_at < now() - interval '24 hours'
          and slot.created_at < now() - interval '24 hours'
          and interview.application_id in (select id from talent.shared_application where is_active)
        returning interview.id as subject_id, interview.application_id`);

      for (const about of coming) await mailCandidate(ctx, reminder, about);
    }),
};

/** Calls the mail off if the interview has since been moved or cancelled, or the application ended. */
export const wordReminder = implement(reminder, async (ctx, { subjectId, applicationId }) => {
  const [interview] = await ctx.db.find(Interview, { id: subjectId });
  const about = await descriptionOf(ctx, subjectId);
  const link = await candidateLink(ctx, INTERVIEW_LINK, subjectId);
  if (!interview || !about || !link || !isLive(interview) || hasStarted(interview)) return null;
  if (interview.remindedSlotNo !== interview.slotNo) return null;
  if (!(await isApplicationActive(ctx, applicationId))) return null;

  return letterFor(interview, about, link, 'Reminder of your interview');
});
