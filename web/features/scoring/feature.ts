import { IconScale } from '@tabler/icons-react';
import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

export default {
  routes: [
    {
      path: '/fairness',
      page: lazy(() => import('./fairness/reports-page.tsx')),
      permission: 'fairness.read',
    },
    {
      path: '/fairness/$evaluationId',
      page: lazy(() => import('./fairness/report-page.tsx')),
      permission: 'fairness.read',
    },
  ],
  navigation: [
    {
      label: 'Fairness',
      to: '/fairness',
      icon: IconScale,
      section: 'Compliance',
      permission: 'fairness.read',
      order: 70,
    },
  ],
  settings: [
    {
      group: 'Hiring',
      label: 'Scoring',
      path: 'scoring',
      page: lazy(() => import('./configurations/scoring-page.tsx')),
      permission: 'scoring.read_config',
    },
    {
      group: 'Hiring',
      label: 'Skills',
      path: 'skills',
      page: lazy(() => import('./skills/skills-page.tsx')),
      permission: 'scoring.read_config',
    },
  ],
  jobTabs: [
    {
      label: 'Scores',
      path: 'scores',
      component: lazy(() => import('./job/scores-tab.tsx')),
      permission: 'scoring.read',
      order: 60,
    },
  ],
  applicationTabs: [
    {
      label: 'CV',
      path: 'cv',
      component: lazy(() => import('./panel/cv-tab.tsx')),
      permission: 'document.read_extracted',
      isAnonymous: true,
      order: 10,
    },
  ],
  slots: {
    applicationActions: [
      { component: lazy(() => import('./panel/blind-switch.tsx')), isAnonymous: true, order: 10 },
    ],
    // Without the permission it still shows, as a lock.
    applicationDetails: [
      { component: lazy(() => import('./panel/score-panel.tsx')), isAnonymous: true, order: 10 },
    ],
  },
} satisfies Feature;
