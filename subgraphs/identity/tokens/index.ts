import type { Feature } from '../../kit/index.ts';
import type { Resolvers } from '../generated.ts';
import { createToken } from './create-token.ts';
import { personalTokens, stateOf } from './entities.ts';
import { findingToken } from './find-token.ts';
import { listTokens, ownTokens } from './queries.ts';
import { recordingQuery } from './record-query.ts';
import { revokeToken, revokeWhenInviterIsOutranked } from './revoke-tokens.ts';

export const tokensFeature: Feature<Resolvers> = {
  resources: [personalTokens],

  resolvers: {
    Query: {
      myPersonalTokens: (_, __, ctx) => ownTokens(ctx),
      personalTokens: (_, args, ctx) => listTokens(ctx, args),
    },
    Mutation: { personalTokenCreate: createToken, personalTokenRevoke: revokeToken },
    PersonalToken: { state: stateOf },
  },

  procedures: [findingToken, recordingQuery],
  workers: [revokeWhenInviterIsOutranked],
};
