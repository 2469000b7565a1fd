import { IconArrowMerge } from '@tabler/icons-react';
import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

const permission = 'duplicate.read';

export default {
  routes: [
    { path: '/duplicates', page: lazy(() => import('./pairs/pairs-page.tsx')), permission },
    {
      path: '/duplicates/pairs/$pairId',
      page: lazy(() => import('./pairs/pair-page.tsx')),
      permission,
    },
    {
      path: '/duplicates/merges',
      page: lazy(() => import('./merges/merges-page.tsx')),
      permission,
    },
    {
      path: '/duplicates/merges/$mergeId',
      page: lazy(() => import('./merges/merge-page.tsx')),
      permission,
    },
  ],
  navigation: [
    {
      label: 'Duplicates',
      to: '/duplicates',
      icon: IconArrowMerge,
      section: 'Recruiting',
      permission,
      order: 70,
    },
  ],
  settings: [
    {
      group: 'Data and privacy',
      label: 'Duplicate detection',
      path: 'duplicates',
      page: lazy(() => import('./settings/settings-page.tsx')),
      permission: 'duplicate.manage',
    },
  ],
  slots: {
    candidateOverview: [
      { component: lazy(() => import('./pairs/suspicion.tsx')), permission, order: 1 },
    ],
    candidateActions: [
      {
        component: lazy(() => import('./merges/merge-with.tsx')),
        permission: 'duplicate.merge',
        order: 70,
      },
    ],
  },
} satisfies Feature;
