import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

const permission = 'feedback.read';

export default {
  settings: [
    {
      group: 'Hiring',
      label: 'Scorecards',
      path: 'scorecards',
      page: lazy(() => import('./templates/templates-page.tsx')),
      permission: 'config.manage',
    },
  ],
  applicationTabs: [
    {
      label: 'Feedback',
      path: 'feedback',
      component: lazy(() => import('./debrief/debrief-tab.tsx')),
      permission: 'feedback.read_summary',
      order: 31,
    },
  ],
  slots: {
    interviewKit: [
      { component: lazy(() => import('./card/interview-scorecards.tsx')), permission },
    ],
  },
} satisfies Feature;
