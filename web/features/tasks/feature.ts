import { IconChecklist, IconPlus } from '@tabler/icons-react';
import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

const permission = 'worklist.read';

export default {
  routes: [{ path: '/tasks', page: lazy(() => import('./tasks-page.tsx')), permission }],
  navigation: [
    {
      label: 'Tasks',
      to: '/tasks',
      icon: IconChecklist,
      shortcut: 'g t',
      badge: lazy(() => import('./tasks-badge.tsx')),
      permission,
      order: 1,
    },
  ],
  commands: [
    { label: 'New task', to: '/tasks?new=yes', icon: IconPlus, permission: 'worklist.create' },
  ],
  slots: {
    home: [{ component: lazy(() => import('./home-tasks.tsx')), permission, order: 10 }],
    applicationDetails: [
      { component: lazy(() => import('./application-tasks.tsx')), permission, order: 55 },
    ],
  },
} satisfies Feature;
