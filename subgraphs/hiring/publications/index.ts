import { findBrand, findPosting, listPostings } from '../../kit/contracts/postings.ts';
import { type Feature, implement, referenceValue } from '../../kit/index.ts';
import type { Resolvers } from '../generated.ts';
import { ALREADY_LIVE, createPublication } from './create-publication.ts';
import { createSourceLink } from './create-source-link.ts';
import { publications, sourceLinks } from './entities.ts';
import { expirePublications } from './lifecycle.ts';
import { brandOf, livePostings, postingAt, postingUrl } from './postings.ts';
import {
  attemptsOf,
  countThroughLink,
  countThroughPublication,
  listPublications,
  liveCountOf,
  publicationReadBy,
  publicationsOf,
  sourceLinksOf,
  urlOfLink,
} from './queries.ts';
import { changeCost, syncPublication, unpublish } from './steer-publication.ts';
import { syncWithPlatform } from './tell-platform.ts';

export const publicationsFeature: Feature<Resolvers> = {
  resources: [publications, sourceLinks],
  workers: [syncWithPlatform],
  routines: [expirePublications],
  procedures: [
    implement(findBrand, brandOf),
    implement(listPostings, livePostings),
    implement(findPosting, (ctx, { publicationId }) => postingAt(ctx, publicationId)),
  ],

  resolvers: {
    Query: {
      publication: (_, { id }, ctx) => publications.load(ctx, id),
      publications: (_, args, ctx) => listPublications(ctx, args),
      publicJob: (_, { publicationId }, ctx) => postingAt(ctx, publicationId),
    },
    Mutation: {
      publicationCreate: createPublication,
      publicationUnpublish: unpublish,
      publicationChangeCost: changeCost,
      publicationSync: syncPublication,
      sourceLinkCreate: createSourceLink,
    },
    Job: {
      publications: (job, _, ctx) => publicationsOf(ctx, job.id),
      publicationCount: (job, _, ctx) => liveCountOf(ctx, job.id),
      sourceLinks: (job, _, ctx) => sourceLinksOf(ctx, job.id),
    },
    Application: { publication: ({ id }, _, ctx) => publicationReadBy(ctx, id) },
    Publication: {
      url: ({ id }, _, ctx) => postingUrl(ctx, id),
      applyMode: ({ externalApplyUrl }) => (externalApplyUrl ? 'EXTERNAL_ATS' : 'HOSTED_PORTAL'),
      attempts: ({ id }, _, ctx) => attemptsOf(ctx, id),
      applicationCount: ({ id }, _, ctx) => countThroughPublication(ctx, id),
    },
    SourceLink: {
      source: (link, _, ctx) => referenceValue(ctx, 'source_channel', link.sourceKey),
      url: (link, _, ctx) => urlOfLink(ctx, link),
      applicationCount: ({ id }, _, ctx) => countThroughLink(ctx, id),
    },
  },

  constraints: {
    one_live_publication: ALREADY_LIVE,
    source_link_label_unique: {
      path: 'label',
      code: 'label_taken',
      message: 'This job has a link of that name already.',
    },
  },
};
