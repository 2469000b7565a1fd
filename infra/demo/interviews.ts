import { setTimeout as sleep } from 'node:timers/promises';
import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import type { Company } from './company.ts';
import { inDays } from './days.ts';
import type { Persona } from './persona.ts';
import { giveVerdict, writeTemplate } from './scorecards.ts';

const MINUTES = 60;

const INTERVIEWING = `query ($jobId: ID!) {
  applications(filter: { jobId: $jobId, stage: ["interview"] }, sort: SCORE_DESC) { nodes { id } }
}`;
const SLOTS = 'query ($id: ID!) { asyncJob(id: $id) { isFinished suggestedSlots } }';
const search = z.object({
  isFinished: z.boolean(),
  suggestedSlots: z.array(z.coerce.date()).nullable(),
});
const found = z.object({ nodes: z.array(z.object({ id: z.string() })) });

export async function holdInterviews({ people, jobs, locations }: Company): Promise<void> {
  const {
    recruiter,
    interviewer,
    hiring_manager: manager,
    department_head: head,
    hr_admin,
  } = people;
  const { timeZone } = await recruiter.query(
    z.object({ timeZone: z.string() }),
    '{ workingHours { timeZone } }',
  );
  await writeTemplate(hr_admin);

  const engineers: string[] = [];
  const others: string[] = [];
  for (const { id: jobId, trade } of jobs) {
    const { nodes } = await recruiter.query(found, INTERVIEWING, { jobId });
    (trade.department === 'engineering' ? engineers : others).push(...nodes.map(({ id }) => id));
  }

  const book = (applicationId: string, interviewTypeKey: string, panel: Persona[], more: object) =>
    recruiter.mutate(
      'interviewSchedule',
      {
        applicationId,
        interviewTypeKey,
        timeZone,
        mode: interviewTypeKey === 'phone_screen' ? 'PHONE' : 'VIDEO',
        meetingUrl:
          interviewTypeKey === 'phone_screen' ? null : 'https://meet.larkspur.example/hiring',
        durationMinutes: MINUTES,
        participants: panel.map(({ id }) => ({ userId: id })),
        agenda:
          '5 min: introductions\n40 min: the questions on the scorecard\n15 min: their questions',
        ...more,
      },
      'interview',
    );

  let booked = 0;
  async function bookAhead(applicationId: string, type: string, panel: Persona[], more = {}) {
    const window = { userIds: panel.map(({ id }) => id), from: inDays(0.2), to: inDays(21) };
    const request = { ...window, durationMinutes: MINUTES };
    const jobId = await recruiter.mutate('slotSuggestionRequest', request, 'asyncJob');
    const slots = await slotsFoundBy(recruiter, jobId);

    const startsAt = slots[(booked++ * 7) % 60];
    const interviewId = await book(applicationId, type, panel, { startsAt, ...more });
    await panel[0]?.mutate('interviewRespond', { interviewId, response: 'ACCEPTED' });
    if (booked % 2)
      await recruiter.mutate('interviewSetStatus', { interviewId, status: 'CONFIRMED' });
  }

  const [early, late] = recentStarts(timeZone);
  const [best, second, ...rest] = engineers;
  if (best && second) {
    const interviewId = await book(best, 'technical', [interviewer, manager], { startsAt: early });
    await giveVerdict(interviewer, interviewId, 'STRONG_YES');
    await giveVerdict(manager, interviewId, 'YES');
    await recruiter.mutate('interviewSetStatus', { interviewId, status: 'COMPLETED' });
    await bookAhead(best, 'final', [head], {
      mode: 'ONSITE',
      meetingUrl: null,
      locationId: locations.engineering,
    });

    // The interviewer still owes this one, so she cannot see what her colleague said.
    const owed = await book(second, 'technical', [interviewer, head], { startsAt: late });
    await giveVerdict(head, owed, 'NO');
    await recruiter.mutate('interviewSetStatus', { interviewId: owed, status: 'COMPLETED' });
    await bookAhead(second, 'hiring_manager', [manager, interviewer]);
  }

  for (const id of rest) await bookAhead(id, 'technical', [interviewer, manager]);
  for (const [index, id] of others.entries()) {
    if (index === 1) await book(id, 'phone_screen', [recruiter], { pickUntil: inDays(14) });
    else
      await bookAhead(
        id,
        index % 2 ? 'panel' : 'phone_screen',
        index % 2 ? [hr_admin, recruiter] : [recruiter],
      );
  }
}

async function slotsFoundBy(asker: Persona, id: string): Promise<Date[]> {
  const { isFinished, suggestedSlots } = await asker.query(search, SLOTS, { id });
  return isFinished ? (suggestedSlots ?? []) : sleep(10).then(() => slotsFoundBy(asker, id));
}

/** Two hours of the working day that are over, and within the day that an interview may be backdated. */
function recentStarts(timeZone: string): Date[] {
  const now = Temporal.Now.zonedDateTimeISO(timeZone).round({
    smallestUnit: 'hour',
    roundingMode: 'floor',
  });
  const hours = Array.from({ length: 21 }, (_, index) => now.subtract({ hours: 22 - index }));

  return hours
    .filter(({ hour }) => hour >= 9 && hour <= 16)
    .slice(-3)
    .filter((_, index) => index !== 1)
    .map(({ epochMilliseconds }) => new Date(epochMilliseconds));
}
