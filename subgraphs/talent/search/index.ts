import type { Feature } from '../../kit/index.ts';
import type { Resolvers } from '../generated.ts';
import { facetsOf } from './facets.ts';
import { snippetsOf } from './snippets.ts';

export const searchFeature: Feature<Resolvers> = {
  resolvers: {
    Query: { candidateFacets: (_, criteria, ctx) => facetsOf(ctx, criteria) },
    Candidate: { snippets: ({ id }, { q }, ctx) => snippetsOf(ctx, id, q) },
  },
};
