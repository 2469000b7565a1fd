import type { Feature } from '../../../kit/index.ts';
import type { Resolvers } from '../../generated.ts';
import { explainFailureCode } from '../runs/failures.ts';
import { runOf } from '../runs/queries.ts';
import { acceptSuggestion, dismissSuggestion, mayAccept } from './decide-suggestion.ts';
import { endLostWork } from './end-lost-work.ts';
import { suggestions } from './entities.ts';
import { offeredKinds } from './kinds.ts';
import { kindsOfferedFor, listSuggestions } from './queries.ts';
import { requestSuggestion } from './request-suggestion.ts';

export const suggestionsFeature: Feature<Resolvers> = {
  resources: [suggestions],
  routines: [endLostWork],

  resolvers: {
    Query: {
      aiSuggestions: (_, args, ctx) => listSuggestions(ctx, args),
      aiSuggestion: (_, { id }, ctx) => suggestions.load(ctx, id),
    },
    Mutation: {
      aiSuggestionRequest: requestSuggestion,
      aiSuggestionAccept: acceptSuggestion,
      aiSuggestionDismiss: dismissSuggestion,
    },
    Application: {
      aiDraftKinds: ({ id, jobId }, _, ctx) => kindsOfferedFor(ctx, { applicationId: id, jobId }),
    },
    Job: {
      aiDraftKinds: ({ id }, _, ctx) => offeredKinds(ctx, ['JOB_DESCRIPTION'], { jobId: id }),
    },
    AiSuggestion: {
      isWritten: ({ status }) => status !== 'DRAFTING',
      aiRunId: ({ runId }) => runId,
      model: async ({ runId }, _, ctx) => (await runOf(ctx, runId))?.model,
      viewerCanAccept: (suggestion, _, ctx) => mayAccept(ctx, suggestion),

      async failure({ runId, status }, _, ctx) {
        if (status !== 'FAILED') return null;
        return explainFailureCode((await runOf(ctx, runId))?.failureCode ?? 'interrupted');
      },
    },
  },
};
