import { IconBriefcase, IconPlus } from '@tabler/icons-react';
import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

export default {
  routes: [
    {
      path: '/jobs/new',
      page: lazy(() => import('./editor/new-job-page.tsx')),
      permission: 'job.create',
    },
    {
      path: '/jobs/$jobId/edit',
      page: lazy(() => import('./editor/edit-job-page.tsx')),
      permission: 'job.edit',
    },
    { path: '/jobs', page: lazy(() => import('./list/jobs-page.tsx')), permission: 'job.read' },
    {
      path: '/jobs/$jobId/{-$tab}',
      page: lazy(() => import('./page/job-page.tsx')),
      permission: 'job.read',
    },
  ],
  navigation: [
    {
      label: 'Jobs',
      to: '/jobs',
      icon: IconBriefcase,
      shortcut: 'g j',
      section: 'Recruiting',
      permission: 'job.read',
      order: 10,
    },
  ],
  commands: [{ label: 'New job', to: '/jobs/new', icon: IconPlus, permission: 'job.create' }],
  search: [
    {
      group: 'Jobs',
      icon: IconBriefcase,
      load: () => import('./list/search-jobs.ts'),
      permission: 'job.read',
    },
  ],
  settings: [
    {
      group: 'Hiring',
      label: 'Job approvals',
      path: 'job-approvals',
      page: lazy(() => import('./chains/chains-page.tsx')),
      permission: 'config.manage',
    },
  ],
  jobTabs: [
    {
      label: 'Details',
      path: 'details',
      component: lazy(() => import('./details/details-tab.tsx')),
      order: 70,
    },
  ],
  slots: {
    home: [
      {
        component: lazy(() => import('./list/home-jobs.tsx')),
        // Recruiters, heads and executives. A hiring manager's home holds only what needs them.
        permission: ['job.publish', 'analytics.read_compensation'],
        order: 60,
      },
    ],
  },
} satisfies Feature;
