import { IconListCheck } from '@tabler/icons-react';
import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

export default {
  routes: [
    {
      path: '/assessments',
      page: lazy(() => import('./list/assessments-page.tsx')),
      permission: 'assessment.read',
    },
    {
      path: '/assessment',
      page: lazy(() => import('./candidate/assessment-page.tsx')),
      isPublic: true,
    },
  ],
  navigation: [
    {
      label: 'Assessments',
      to: '/assessments',
      icon: IconListCheck,
      section: 'Recruiting',
      permission: 'assessment.read_results',
      order: 54,
    },
  ],
  settings: [
    {
      group: 'Hiring',
      label: 'Assessments',
      path: 'assessments',
      page: lazy(() => import('./settings/templates-page.tsx')),
      permission: 'assessment.manage',
      order: 55,
    },
    {
      group: 'Hiring',
      label: 'Assessment providers',
      path: 'assessment-providers',
      page: lazy(() => import('./settings/providers-page.tsx')),
      permission: 'security.manage',
      order: 56,
    },
  ],
  applicationTabs: [
    {
      label: 'Assessments',
      path: 'assessments',
      component: lazy(() => import('./tab/assessments-tab.tsx')),
      permission: 'assessment.read',
      order: 29,
    },
  ],
} satisfies Feature;
