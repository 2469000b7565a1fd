import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

export default {
  settings: [
    {
      group: 'System',
      label: 'AI studio',
      path: 'ai',
      page: lazy(() => import('./studio/studio-page.tsx')),
      permission: ['ai.read_config', 'ai.read_runs'],
    },
  ],
  slots: {
    applicationDetails: [
      { component: lazy(() => import('./drafts/summary.tsx')), order: 15 },
      {
        component: lazy(() => import('./drafts/next-step.tsx')),
        permission: 'worklist.create',
        order: 56,
      },
    ],
    candidateOverview: [
      {
        component: lazy(() => import('./drafts/candidate-summary.tsx')),
        permission: 'application.read',
        order: 15,
      },
    ],
    messageThread: [{ component: lazy(() => import('./drafts/message.tsx')) }],
    jobDescription: [{ component: lazy(() => import('./drafts/description.tsx')) }],
    interviewKit: [{ component: lazy(() => import('./drafts/questions.tsx')), order: 10 }],
  },
} satisfies Feature;
