import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

export default {
  settings: [
    {
      group: 'Communication',
      label: 'Outgoing mail',
      path: 'mail',
      page: lazy(() => import('./mail-settings.tsx')),
      permission: 'security.manage',
      order: 10,
    },
  ],
} satisfies Feature;
