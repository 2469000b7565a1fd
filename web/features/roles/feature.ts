import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

const permission = 'role.read';
const group = 'People and access';

export default {
  routes: [
    { path: '/roles/$roleId', page: lazy(() => import('./catalogue/role-page.tsx')), permission },
  ],
  settings: [
    {
      group: 'Account',
      label: 'My access',
      path: 'my-access',
      page: lazy(() => import('./my-access-page.tsx')),
      order: 80,
    },
    {
      group,
      label: 'Roles',
      path: 'roles',
      page: lazy(() => import('./catalogue/roles-page.tsx')),
      permission,
      order: 12,
    },
    {
      group,
      label: 'Permissions',
      path: 'permissions',
      page: lazy(() => import('./catalogue/matrix-page.tsx')),
      permission,
      order: 13,
    },
    {
      group,
      label: 'Access grants',
      path: 'access-grants',
      page: lazy(() => import('./holders/access-grants-page.tsx')),
      permission: [permission, 'access.grant'],
      order: 14,
    },
    {
      group,
      label: 'Check access',
      path: 'access-check',
      page: lazy(() => import('./explain/explain-page.tsx')),
      permission,
      order: 15,
    },
  ],
  slots: {
    person: [
      { component: lazy(() => import('./holders/person-access.tsx')), permission, order: 10 },
    ],
  },
} satisfies Feature;
