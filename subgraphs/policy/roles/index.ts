import type { Feature } from '../../kit/index.ts';
import type { Resolvers } from '../generated.ts';
import { scopeOf } from '../scopes/scopes.ts';
import { assignRole, revokeRole } from './assign-role.ts';
import { deleteRole, hideScores, retireRole, updateRole } from './change-role.ts';
import { createRole } from './create-role.ts';
import { roleAssignments, roles } from './entities.ts';
import { CATALOGUE, holderCountOf, listRoleAssignments, listRoles } from './queries.ts';
import { permissionsOfRole } from './system-roles.ts';
import { stateOf } from './terms.ts';
import { vettingFirstRoles } from './vet-first-roles.ts';

const IN_USE = {
  path: null,
  code: 'role_in_use',
  message: 'People hold this role, or once did. Retire it instead.',
};

export const rolesFeature: Feature<Resolvers> = {
  resources: [roles, roleAssignments],

  resolvers: {
    Query: {
      roles: (_, { includeRetired }, ctx) => listRoles(ctx, includeRetired),
      role: (_, { id }, ctx) => roles.load(ctx, id),
      permissions: () => CATALOGUE,
      roleAssignments: (_, args, ctx) => listRoleAssignments(ctx, args),
    },
    Mutation: {
      roleCreate: createRole,
      roleUpdate: updateRole,
      roleHideScores: hideScores,
      roleRetire: retireRole,
      roleDelete: deleteRole,
      roleAssign: assignRole,
      roleRevoke: revokeRole,
    },
    Role: {
      isSystem: (role) => role.permissions === null,
      permissions: (role) => permissionsOfRole(role),
      listedPermissions: (role) => permissionsOfRole({ ...role, hidesScores: false }),
      holderCount: async (role, _, ctx) => (await holderCountOf(ctx, role.key))?.count ?? 0,
    },
    RoleAssignment: { scope: (held, _, ctx) => scopeOf(ctx, held), state: stateOf },
  },

  procedures: [vettingFirstRoles],

  constraints: {
    role_key_unique: { path: 'key', code: 'key_taken', message: 'Another role has this key.' },
    role_label_unique: {
      path: 'label',
      code: 'label_taken',
      message: 'Another role has this name.',
    },
    role_assignment_role_id_fkey: IN_USE,
    access_grant_role_id_fkey: IN_USE,
    role_assignment_no_overlap: {
      path: null,
      code: 'assignment_interval_overlap',
      message: 'This person already has that role in that scope for some of that time.',
    },
  },
};
