import { IconInbox, IconUpload } from '@tabler/icons-react';
import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

export default {
  routes: [
    {
      path: '/inbox',
      page: lazy(() => import('./list/inbox-page.tsx')),
      permission: 'intake.read',
    },
    {
      path: '/inbox/add',
      page: lazy(() => import('./add/add-page.tsx')),
      permission: 'intake.create',
    },
    {
      path: '/inbox/$intakeId',
      page: lazy(() => import('./review/review-page.tsx')),
      permission: 'intake.read',
    },
  ],
  navigation: [
    {
      label: 'Inbox',
      to: '/inbox',
      icon: IconInbox,
      shortcut: 'g i',
      section: 'Recruiting',
      permission: 'intake.read',
      badge: lazy(() => import('./list/inbox-badge.tsx')),
      order: 5,
    },
  ],
  commands: [{ label: 'Add CVs', to: '/inbox/add', icon: IconUpload, permission: 'intake.create' }],
  jobTabs: [
    {
      label: 'Add CVs',
      path: 'add-cvs',
      component: lazy(() => import('./add/add-tab.tsx')),
      permission: 'intake.create',
      order: 40,
    },
  ],
  slots: {
    home: [
      {
        component: lazy(() => import('./list/home-inbox.tsx')),
        permission: 'intake.resolve',
        order: 50,
      },
    ],
  },
} satisfies Feature;
