import type { Feature } from '../../kit/index.ts';
import { statusOf } from '../applications/lifecycle.ts';
import { applicationsOf } from '../applications/queries.ts';
import type { Resolvers } from '../generated.ts';
import { addMembers, addToPools } from './add-members.ts';
import { isArchived, mayEdit, pools } from './entities.ts';
import { exportPool } from './export-pool.ts';
import { listMembers, members, membershipsOf } from './members.ts';
import { countsOf, listAudiences, listPools } from './queries.ts';
import { removeMember } from './remove-member.ts';
import { createPool, updatePool } from './save-pool.ts';
import { shortlist } from './shortlist.ts';

export const poolsFeature: Feature<Resolvers> = {
  resources: [pools, members],
  procedures: [shortlist],

  resolvers: {
    Query: {
      talentPools: (_, args, ctx) => listPools(ctx, args),
      talentPool: (_, { id }, ctx) => pools.load(ctx, id),
      talentPoolAudiences: (_, __, ctx) => listAudiences(ctx),
      talentPoolMembers: (_, args, ctx) => listMembers(ctx, args),
    },
    Mutation: {
      talentPoolCreate: createPool,
      talentPoolUpdate: updatePool,
      talentPoolAddMembers: addMembers,
      candidateAddToPools: addToPools,
      talentPoolRemoveMember: removeMember,
      talentPoolExport: exportPool,
    },
    Candidate: { poolMemberships: ({ id }, _, ctx) => membershipsOf(ctx, id) },
    TalentPool: {
      isArchived,
      viewerCanEdit: (pool, _, ctx) => mayEdit(ctx, pool),
      memberCount: async ({ id }, _, ctx) => (await countsOf(ctx, id))?.shown ?? 0,
      async hiddenMemberCount({ id }, _, ctx) {
        const counts = await countsOf(ctx, id);
        return counts?.total ? counts.total - counts.shown || null : null;
      },
    },
    TalentPoolMember: {
      hasActiveApplication: async ({ candidateId }, _, ctx) =>
        (await applicationsOf(ctx, candidateId)).some(({ isActive }) => isActive),
      async latestApplicationOutcome({ candidateId }, _, ctx) {
        const [latest] = await applicationsOf(ctx, candidateId);
        return latest && statusOf(ctx, latest.statusKey);
      },
    },
  },

  constraints: {
    pool_name_unique: {
      path: 'name',
      code: 'name_taken',
      message: 'You have a pool of this name already, which may be archived.',
    },
  },
};
