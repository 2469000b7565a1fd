import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

export default {
  candidateTabs: [
    {
      label: 'Documents',
      path: 'documents',
      component: lazy(() => import('./documents-tab.tsx')),
      order: 30,
    },
  ],
} satisfies Feature;
