import { type Feature, referenceValue } from '../../kit/index.ts';
import { assignablePeople } from '../assignments/queries.ts';
import type { Resolvers } from '../generated.ts';
import { confirmTime, inviteCandidate, pickTime } from './candidate/answer.ts';
import { wordCandidateMail } from './candidate/mail.ts';
import { openSlotsOf, publicInterview } from './candidate/public-interview.ts';
import { remindCandidates, wordReminder } from './candidate/remind.ts';
import {
  cancelInterview,
  rescheduleInterview,
  setStatus,
  updateInterview,
} from './change-interview.ts';
import { interviews, interviewSlots, panelOf } from './entities.ts';
import { isLive, nextStatusesOf } from './lifecycle.ts';
import { addParticipant, ALREADY_SEATED, removeParticipant, respond } from './panel.ts';
import { interviewsOf, listInterviews, nextStartOf, slotsOf } from './queries.ts';
import { scheduleInterview } from './schedule-interview.ts';
import {
  flagOnApplicationEnd,
  flagOnDeactivation,
  reconcileWallTimes,
  warningsOf,
} from './warnings.ts';

export const interviewsFeature: Feature<Resolvers> = {
  resources: [interviews, interviewSlots],
  workers: [flagOnApplicationEnd, flagOnDeactivation],
  routines: [reconcileWallTimes, remindCandidates],
  procedures: [wordCandidateMail, wordReminder],

  resolvers: {
    Query: {
      interview: (_, { id }, ctx) => interviews.load(ctx, id),
      interviews: (_, args, ctx) => listInterviews(ctx, args),
      possiblePanellists: (_, { q }, ctx) => assignablePeople(ctx, { roleKey: 'interviewer', q }),
      publicInterview: (_, { token }, ctx) => publicInterview(ctx, token),
    },
    Mutation: {
      interviewSchedule: scheduleInterview,
      interviewUpdate: updateInterview,
      interviewReschedule: rescheduleInterview,
      interviewCancel: cancelInterview,
      interviewSetStatus: setStatus,
      interviewAddParticipant: addParticipant,
      interviewRemoveParticipant: removeParticipant,
      interviewRespond: respond,
      interviewInviteCandidate: inviteCandidate,
      publicInterviewConfirm: confirmTime,
      publicInterviewPick: pickTime,
    },
    Application: {
      interviews: ({ id }, _, ctx) => interviewsOf(ctx, id),
      interviewCount: async ({ id }, _, ctx) => (await interviewsOf(ctx, id)).length,
      nextInterviewAt: ({ id }, _, ctx) => nextStartOf(ctx, id),
    },
    Interview: {
      isLive,
      nextStatuses: nextStatusesOf,
      interviewType: (row, _, ctx) => referenceValue(ctx, 'interview_type', row.interviewTypeKey),
      participants: ({ id }, _, ctx) => panelOf(ctx, id),
      slots: ({ id }, _, ctx) => slotsOf(ctx, id),
      warnings: (interview, _, ctx) => warningsOf(ctx, interview),
    },
    PublicInterview: { openSlots: ({ interview }, _, ctx) => openSlotsOf(ctx, interview) },
  },

  constraints: {
    one_seat_on_a_panel: ALREADY_SEATED,
    participant_double_booked: {
      path: null,
      code: 'participant_double_booked',
      message: 'Someone on the panel has another interview then.',
    },
    candidate_double_booked: {
      path: 'localStartWall',
      code: 'candidate_double_booked',
      message: 'The candidate has another interview then.',
    },
  },
};
