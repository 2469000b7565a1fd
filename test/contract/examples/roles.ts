import { draftJob } from '../../kit/jobs.ts';
import { createRole, giveRole, grantOf } from '../../kit/roles.ts';
import { unique } from '../../kit/workspace.ts';

const someRole = async ({ admin }) => ({ roleId: (await createRole(admin)).id });

const someGrant = async ({ admin, department, person }) =>
  grantOf(await person(null), await draftJob(admin, await department()));

export const mutations = {
  roleCreate: () => ({ label: unique('Role'), copyOfKey: 'recruiter' }),

  roleUpdate: async (workspace) => ({
    ...(await someRole(workspace)),
    expectedVersion: 1,
    permissions: ['job.read'],
  }),

  roleHideScores: async (workspace) => ({ ...(await someRole(workspace)), hidesScores: true }),
  roleRetire: async (workspace) => ({ ...(await someRole(workspace)), isRetired: true }),
  roleDelete: someRole,

  roleAssign: async ({ person }) => ({
    userId: (await person(null)).id,
    roleKey: 'executive',
    scopeType: 'GLOBAL',
  }),

  roleRevoke: async ({ admin, person }) => ({
    roleAssignmentId: (await giveRole(admin, await person(null), 'executive')).id,
  }),

  accessGrantCreate: someGrant,

  async accessGrantRevoke(workspace) {
    const input = await someGrant(workspace);
    const made = await workspace.admin.mutate('accessGrantCreate', input, 'accessGrants { id }');
    return { accessGrantId: made.accessGrants[0].id };
  },
};
