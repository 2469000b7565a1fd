import { IconUsers } from '@tabler/icons-react';
import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

const permission = 'candidate.read';

const ACTIVITY_TABS = [
  {
    label: 'Notes',
    path: 'notes',
    component: lazy(() => import('./notes/notes-tab.tsx')),
    permission: 'candidate.note',
    order: 40,
  },
  {
    label: 'Timeline',
    path: 'timeline',
    component: lazy(() => import('./timeline/timeline-tab.tsx')),
    order: 90,
  },
];

export default {
  routes: [
    { path: '/candidates', page: lazy(() => import('./list/candidates-page.tsx')), permission },
    {
      path: '/candidates/lists/$runId',
      page: lazy(() => import('./list/run-page.tsx')),
      permission,
    },
    {
      path: '/candidates/$candidateId/{-$tab}',
      page: lazy(() => import('./page/candidate-page.tsx')),
      permission,
    },
  ],
  navigation: [
    {
      label: 'Candidates',
      to: '/candidates',
      icon: IconUsers,
      shortcut: 'g c',
      section: 'Recruiting',
      permission,
      order: 30,
    },
  ],
  search: [
    {
      group: 'Candidates',
      icon: IconUsers,
      load: () => import('./list/search-candidates.ts'),
      permission,
      order: 10,
    },
  ],
  candidateTabs: [
    {
      label: 'Overview',
      path: 'overview',
      component: lazy(() => import('./page/overview-tab.tsx')),
      order: 10,
    },
    ...ACTIVITY_TABS,
  ],
  applicationTabs: [
    {
      label: 'Background',
      path: 'background',
      component: lazy(() => import('./profile/background.tsx')),
      order: 20,
    },
    ...ACTIVITY_TABS,
  ],
  slots: {
    applicationDetails: [{ component: lazy(() => import('./profile/details.tsx')), order: 20 }],
    candidateDetails: [
      { component: lazy(() => import('./profile/details.tsx')), order: 10 },
      {
        component: lazy(() => import('./consents/consents.tsx')),
        permission: 'candidate.read_profile',
        order: 20,
      },
      { component: lazy(() => import('./profile/merged-records.tsx')), order: 90 },
    ],
    candidateActions: [
      {
        component: lazy(() => import('./page/more-menu.tsx')),
        permission: 'candidate.edit',
        order: 99,
      },
    ],
  },
} satisfies Feature;
