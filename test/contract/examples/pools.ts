import { loneCandidate } from '../../kit/duplicates.ts';
import { openJob } from '../../kit/jobs.ts';
import { additionOf, addMembers, createPool } from '../../kit/pools.ts';
import { unique } from '../../kit/workspace.ts';

export const mutations = {
  talentPoolCreate: () => ({ name: unique('Pool') }),

  async talentPoolUpdate({ admin }) {
    const { id, version } = await createPool(admin);
    return { talentPoolId: id, expectedVersion: version, isShared: true };
  },

  talentPoolAddMembers: async ({ admin }) =>
    additionOf(await createPool(admin), [await loneCandidate(admin)]),

  candidateAddToPools: async ({ admin }) => ({
    candidateId: (await loneCandidate(admin)).id,
    talentPoolIds: [(await createPool(admin)).id],
    reason: 'FUTURE_FIT',
  }),

  async talentPoolRemoveMember({ admin }) {
    const [pool, candidate] = [await createPool(admin), await loneCandidate(admin)];
    await addMembers(admin, pool, [candidate]);
    return { talentPoolId: pool.id, candidateId: candidate.id };
  },

  talentPoolExport: async ({ admin }) => ({
    talentPoolId: (await createPool(admin)).id,
    format: 'CSV',
  }),

  talentPoolRematch: async ({ admin, department }) => ({
    talentPoolId: (await createPool(admin)).id,
    jobId: (await openJob(admin, await department())).id,
  }),
};

export const connections = {
  async talentPoolMembers(admin) {
    const { nodes } = await admin.query(
      '{ talentPools(filter: { isDynamic: false }) { nodes { id } } }',
    );
    return { talentPoolId: nodes[0].id };
  },
};
