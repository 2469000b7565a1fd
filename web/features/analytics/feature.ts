import { IconChartBar, IconLayoutDashboard } from '@tabler/icons-react';
import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

const permission = 'analytics.read';
const section = 'Insights';
const analyticsPage = lazy(() => import('./explore/analytics-page.tsx'));

export default {
  routes: [
    { path: '/dashboard', page: lazy(() => import('./dashboard/dashboard-page.tsx')), permission },
    { path: '/analytics', page: analyticsPage, permission },
    { path: '/analytics/$metric', page: analyticsPage, permission },
  ],
  navigation: [
    {
      label: 'Dashboard',
      to: '/dashboard',
      icon: IconLayoutDashboard,
      section,
      permission,
      shortcut: 'g d',
      order: 10,
    },
    { label: 'Analytics', to: '/analytics', icon: IconChartBar, section, permission, order: 20 },
  ],
  settings: [
    {
      group: 'System',
      label: 'AI usage',
      path: 'ai-usage',
      page: lazy(() => import('./ai-usage-page.tsx')),
      permission: 'ai.read_usage',
    },
  ],
  jobTabs: [
    {
      label: 'Metrics',
      path: 'metrics',
      component: lazy(() => import('./job-metrics.tsx')),
      permission,
      order: 62,
    },
  ],
  slots: {
    home: [{ component: lazy(() => import('./dashboard/headline.tsx')), permission, order: 55 }],
    team: [{ component: lazy(() => import('./recruiter-performance.tsx')), permission }],
  },
} satisfies Feature;
