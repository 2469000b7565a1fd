import { IconBell } from '@tabler/icons-react';
import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

export default {
  routes: [{ path: '/notifications', page: lazy(() => import('./notifications-page.tsx')) }],
  navigation: [
    {
      label: 'Notifications',
      to: '/notifications',
      icon: IconBell,
      shortcut: 'g n',
      badge: lazy(() => import('./unread-badge.tsx')),
    },
  ],
  settings: [
    {
      group: 'Account',
      label: 'Notifications',
      path: 'notifications',
      page: lazy(() => import('./preferences-page.tsx')),
      order: 60,
    },
  ],
} satisfies Feature;
