import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

export default {
  settings: [
    {
      group: 'System',
      label: 'System health',
      path: 'health',
      page: lazy(() => import('./health-page.tsx')),
      permission: 'worker.manage',
      order: 80,
    },
    {
      group: 'System',
      label: 'Background jobs',
      path: 'background-jobs',
      page: lazy(() => import('./background-jobs-page.tsx')),
      order: 81,
    },
  ],
} satisfies Feature;
