import { IconUsersGroup } from '@tabler/icons-react';
import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

const permission = 'assignment.read';

export default {
  routes: [{ path: '/team', page: lazy(() => import('./workload/workload-page.tsx')), permission }],
  navigation: [
    { label: 'Team', to: '/team', icon: IconUsersGroup, section: 'Insights', permission },
  ],
  jobTabs: [
    {
      label: 'Team',
      path: 'team',
      component: lazy(() => import('./team/team-tab.tsx')),
      permission,
      order: 60,
    },
  ],
  slots: {
    home: [
      { component: lazy(() => import('./my-work.tsx')), permission: 'application.read', order: 70 },
    ],
    applicationDetails: [
      { component: lazy(() => import('./team/application-team.tsx')), permission, order: 60 },
    ],
    person: [
      { component: lazy(() => import('./workload/person-workload.tsx')), permission, order: 30 },
    ],
  },
} satisfies Feature;
