import { IconBookmarks } from '@tabler/icons-react';
import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

const permission = 'pool.read';

export default {
  routes: [
    { path: '/pools', page: lazy(() => import('./list/pools-page.tsx')), permission },
    {
      path: '/pools/$poolId/{-$tab}',
      page: lazy(() => import('./page/pool-page.tsx')),
      permission,
    },
  ],
  navigation: [
    {
      label: 'Talent pools',
      to: '/pools',
      icon: IconBookmarks,
      section: 'Recruiting',
      permission,
      order: 35,
    },
  ],
  jobTabs: [
    {
      label: 'Earlier candidates',
      path: 'earlier',
      component: lazy(() => import('./matches/earlier-tab.tsx')),
      permission,
      order: 35,
    },
  ],
  slots: {
    noApplicants: [{ component: lazy(() => import('./matches/first-leads.tsx')), permission }],
    candidateDetails: [
      { component: lazy(() => import('./adding/candidate-pools.tsx')), permission, order: 15 },
    ],
    candidateSelection: [
      { component: lazy(() => import('./adding/add-selected.tsx')), permission: 'pool.manage' },
    ],
    rejectionExtras: [
      { component: lazy(() => import('./adding/keep-rejected.tsx')), permission: 'pool.manage' },
    ],
  },
} satisfies Feature;
