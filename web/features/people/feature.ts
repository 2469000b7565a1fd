import { IconUserPlus, IconUsers } from '@tabler/icons-react';
import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

export default {
  routes: [
    {
      path: '/people/$userId',
      page: lazy(() => import('./page/person-page.tsx')),
      permission: 'user.read',
    },
  ],
  settings: [
    {
      group: 'People and access',
      label: 'People',
      path: 'people',
      page: lazy(() => import('./list/people-page.tsx')),
      permission: 'user.read',
      order: 10,
    },
  ],
  commands: [
    {
      label: 'Invite a colleague',
      to: '/settings/people?invite=1',
      icon: IconUserPlus,
      permission: 'user.manage',
    },
  ],
  search: [
    {
      group: 'Colleagues',
      icon: IconUsers,
      load: () => import('./list/search-people.ts'),
      permission: 'user.read',
      order: 80,
    },
  ],
} satisfies Feature;
