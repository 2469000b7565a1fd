import { Temporal } from 'temporal-polyfill';
import { z } from 'zod';
import { cite, citeApplication, type Lookup, read, restOn, timeZoneOf } from './lookup.ts';
import { tool } from './tool.ts';
import {
  type AssistantInterviewFragment,
  AssistantInterviewsDocument,
  AssistantOffersDocument,
  AssistantScorecardsDocument,
} from './whitelist.generated.ts';
import { counted, focusOn, item, paragraphs, periodOf, timeIn } from './wording.ts';

export const day = z.iso.date().optional();
const nothing = z.strictObject({});

function citeInterview(
  lookup: Lookup,
  { id, interviewType, application }: AssistantInterviewFragment,
): string {
  lookup.subjects.push({ kind: 'OWN_WORK', id });
  restOn(lookup, application);
  const label = `${interviewType.label} with ${application.candidate.displayName}`;
  return cite(lookup, { entityType: 'Interview', entityId: id, label, path: `/interviews/${id}` });
}

export const myInterviews = tool({
  key: 'my_interviews',
  title: 'Your interviews',
  description:
    'The interviews that the asker sits in: those ahead, or those from one day to another.',
  input: z.strictObject({ from: day, to: day }),
  needs: ['interview.read'],
  examples: [{ question: 'What interviews do I have coming up?' }],

  async run(lookup, { from, to }) {
    const timeZone = await timeZoneOf(lookup.ctx);
    const start = (date: string, days: number): string =>
      Temporal.PlainDate.from(date).add({ days }).toZonedDateTime(timeZone).toInstant().toString();

    const { interviews } = await read(lookup, AssistantInterviewsDocument, {
      filter: {
        mine: true,
        status: ['AWAITING_TIME', 'SCHEDULED', 'CONFIRMED', 'COMPLETED'],
        isAhead: from ? undefined : true,
        startsFrom: from && start(from, 0),
        startsTo: to && start(to, 1),
      },
    });

    const { nodes, pageInfo } = interviews;
    const many = nodes.length > 0 ? counted(nodes.length, 'interview') : 'no interviews';
    return {
      text: paragraphs(
        `You have ${pageInfo.hasNextPage ? 'more than ' : ''}${many} ${from ? periodOf(from, to) : 'coming up'}${nodes.length > 0 ? ':' : '.'}`,
        nodes.map((one) =>
          item(
            citeInterview(lookup, one),
            one.startsAt ? timeIn(timeZone, one.startsAt) : 'no time yet',
            one.application.job.title,
          ),
        ),
      ),
      count: nodes.length,
      listed: nodes.map(({ application }) => focusOn(application)),
    };
  },
});

export const myMissingScorecards = tool({
  key: 'my_missing_scorecards',
  title: 'Scorecards that you owe',
  description: 'The interviews for which the asker has not yet submitted a scorecard.',
  input: nothing,
  needs: ['interview.read'],
  mayUse: ['feedback.read'],
  examples: [{ question: 'Which scorecards do I owe?' }],

  async run(lookup) {
    const timeZone = await timeZoneOf(lookup.ctx);
    const owed = (await read(lookup, AssistantScorecardsDocument, {})).myPendingScorecards;

    return {
      text: paragraphs(
        owed.length > 0
          ? `You owe ${counted(owed.length, 'scorecard')}:`
          : 'You owe no scorecards.',
        owed.map(({ interview, dueAt, hasDraft }) =>
          item(
            citeInterview(lookup, interview),
            `${Date.parse(dueAt) < Date.now() ? 'was due' : 'due'} ${timeIn(timeZone, dueAt)}`,
            hasDraft && 'draft saved',
          ),
        ),
      ),
      count: owed.length,
      listed: owed.map(({ interview }) => focusOn(interview.application)),
    };
  },
});

const WAITING_FOR: Partial<Record<string, string>> = {
  PENDING_APPROVAL: 'waiting for approval',
  APPROVED: 'approved, waiting to be issued',
  ISSUED: 'waiting for the candidate’s answer',
  NEGOTIATING: 'being negotiated',
};

export const offersWaiting = tool({
  key: 'offers_waiting',
  title: 'Offers waiting',
  description: 'Offers that wait for approval, to be issued or for an answer. No pay or terms.',
  input: nothing,
  needs: ['offer.read', 'application.read'],
  examples: [{ question: 'Which offers are waiting?' }],

  async run(lookup) {
    const timeZone = await timeZoneOf(lookup.ctx);
    const { offers, myApprovals } = await read(lookup, AssistantOffersDocument, {});
    const waiting = offers.nodes.flatMap(({ application, ...offer }) =>
      application ? { application, ...offer } : [],
    );

    return {
      text: paragraphs(
        waiting.length > 0
          ? `${offers.pageInfo.hasNextPage ? 'More than ' : ''}${counted(waiting.length, 'offer')} ${waiting.length === 1 ? 'is' : 'are'} waiting:`
          : 'No offer that you have access to is waiting.',
        waiting.map(({ id, application, status, expiryAt }) =>
          item(
            citeApplication(lookup, application, { tab: '/offer', fieldPath: 'offers' }),
            application.job.title,
            myApprovals.some(({ offer }) => offer?.id === id)
              ? 'waiting for your approval'
              : WAITING_FOR[status],
            status === 'ISSUED' && `expires ${timeIn(timeZone, expiryAt)}`,
          ),
        ),
      ),
      count: waiting.length,
      listed: waiting.map(({ application }) => focusOn(application)),
    };
  },
});
