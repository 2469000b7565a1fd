import { IconReport } from '@tabler/icons-react';
import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

const permission = 'analytics.read';

export default {
  routes: [
    { path: '/reports', page: lazy(() => import('./reports-page.tsx')), permission },
    { path: '/reports/$reportId', page: lazy(() => import('./report-page.tsx')), permission },
  ],
  navigation: [
    {
      label: 'Reports',
      to: '/reports',
      icon: IconReport,
      section: 'Insights',
      permission,
      order: 30,
    },
  ],
} satisfies Feature;
