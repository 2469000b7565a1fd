import type { Feature } from '../../kit/index.ts';
import type { Resolvers } from '../generated.ts';
import { detailOf, listActions } from './queries.ts';
import { recordingThrottling } from './record-throttling.ts';
import { chainOf, loadEvent, searchLog } from './search-log.ts';
import { capitalised, wordsOf } from './wording/words.ts';

export const auditFeature: Feature<Resolvers> = {
  resolvers: {
    Query: {
      auditEvents: (_, args, ctx) => searchLog(ctx, args),
      auditEvent: (_, { id }, ctx) => loadEvent(ctx, id),
      auditChain: (_, { eventId }, ctx) => chainOf(ctx, eventId),
      auditActions: (_, __, ctx) => listActions(ctx),
    },
    AuditEvent: {
      outcome: (event) => (event.denialReason ? 'DENIED' : 'SUCCEEDED'),
      operationLabel: ({ operation }) => operation && capitalised(wordsOf(operation)),
      otherEventCount: (event) => event.otherEventCount ?? 0,
      detail: (event, _, ctx) => detailOf(ctx, event.id),
    },
  },

  procedures: [recordingThrottling],
};
