import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

export default {
  settings: [
    {
      group: 'Account',
      label: 'Profile',
      path: 'profile',
      page: lazy(() => import('./profile-page.tsx')),
      order: 10,
    },
    {
      group: 'Account',
      label: 'Security',
      path: 'security',
      page: lazy(() => import('./security-page.tsx')),
      order: 20,
    },
  ],
} satisfies Feature;
