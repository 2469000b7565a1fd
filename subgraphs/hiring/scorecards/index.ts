import { type Feature, referenceValue, sql } from '../../kit/index.ts';
import type { Resolvers } from '../generated.ts';
import { answersOf, latestAnswersOf, revisionsOf } from './answers.ts';
import { isLocked, isOwn, scorecards, templates, templateVersions } from './entities.ts';
import { pendingScorecards, progressOf, scorecardsOf, statusOf, summaryOf } from './queries.ts';
import { remindOfScorecards } from './remind.ts';
import { settingsOf, updateSettings } from './settings.ts';
import { saveTemplate, versionsOf } from './templates.ts';
import { requestUnlock, unlockScorecard } from './unlock-scorecard.ts';
import { createScorecard, submitScorecard, updateScorecard } from './write-scorecard.ts';

export const scorecardsFeature: Feature<Resolvers> = {
  resources: [scorecards, templates, templateVersions],
  routines: [remindOfScorecards],

  resolvers: {
    Query: {
      scorecard: (_, { id }, ctx) => scorecards.load(ctx, id),
      myPendingScorecards: (_, __, ctx) => pendingScorecards(ctx),
      scorecardTemplates: (_, __, ctx) =>
        templates.list(ctx, { orderBy: sql`platform.fold(name)` }),
      scorecardSettings: (_, __, ctx) => settingsOf(ctx),
    },
    Mutation: {
      scorecardCreate: createScorecard,
      scorecardUpdate: updateScorecard,
      scorecardSubmit: submitScorecard,
      scorecardRequestUnlock: requestUnlock,
      scorecardUnlock: unlockScorecard,
      scorecardTemplateSave: saveTemplate,
      scorecardSettingsUpdate: updateSettings,
    },
    Application: { feedbackSummary: ({ id }, _, ctx) => summaryOf(ctx, id) },
    Interview: {
      scorecards: async ({ id }, _, ctx) =>
        (await scorecardsOf(ctx, id)).filter((card) => card.submittedAt),
      myScorecard: async ({ id }, _, ctx) =>
        (await scorecardsOf(ctx, id)).find((card) => isOwn(ctx, card)),
      scorecardProgress: ({ id, applicationId }, _, ctx) => progressOf(ctx, applicationId, id),
    },
    InterviewParticipant: { scorecardStatus: (seat, _, ctx) => statusOf(ctx, seat) },
    Scorecard: {
      isLocked,
      answers: (card, _, ctx) => latestAnswersOf(ctx, card),
      earlierAnswers: async (card, _, ctx) => (await answersOf(ctx, card)).slice(0, -1),
      editCount: async ({ id }, _, ctx) => Math.max(0, (await revisionsOf(ctx, id)).length - 1),
    },
    ScorecardTemplate: {
      versions: ({ id }, _, ctx) => versionsOf(ctx, id),
      interviewType: ({ interviewTypeKey: key }, _, ctx) =>
        key ? referenceValue(ctx, 'interview_type', key) : null,
    },
  },

  constraints: {
    scorecard_exists: {
      path: 'interviewId',
      code: 'scorecard_exists',
      message: 'You have begun a scorecard for this interview already.',
    },
    no_return_after_feedback: {
      path: 'userId',
      code: 'feedback_already_given',
      message:
        'This person left the panel, and scorecards are in, so they can return only to observe.',
    },
    template_name_taken: {
      path: 'name',
      code: 'name_taken',
      message: 'Another template has this name.',
    },
    one_template_for_a_type: {
      path: 'interviewTypeKey',
      code: 'type_has_template',
      message: 'Another template is the default for this type.',
    },
  },
};
