import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

const permission = 'application.read';

export default {
  routes: [
    {
      path: '/applications/$applicationId/{-$tab}',
      page: lazy(() => import('./page/application-page.tsx')),
      permission,
    },
  ],
  jobTabs: [
    {
      label: 'Applicants',
      path: 'applicants',
      component: lazy(() => import('./list/applicants-tab.tsx')),
      permission,
      order: 10,
    },
    {
      label: 'Board',
      path: 'board',
      component: lazy(() => import('./board/board-tab.tsx')),
      permission,
      order: 20,
    },
    {
      label: 'Stages',
      path: 'stages',
      component: lazy(() => import('./settings/pipeline-editor.tsx')),
      permission: 'pipeline.configure',
      order: 80,
    },
  ],
  settings: [
    {
      group: 'Hiring',
      label: 'Pipeline',
      path: 'pipeline',
      page: lazy(() => import('./settings/pipeline-page.tsx')),
      permission: 'pipeline.configure',
      order: 10,
    },
    {
      group: 'Hiring',
      label: 'Stages',
      path: 'stages',
      page: lazy(() => import('./settings/stages-page.tsx')),
      permission: 'pipeline.configure',
      order: 11,
    },
  ],
  slots: {
    applicationDetails: [{ component: lazy(() => import('./page/details.tsx')), order: 30 }],
    candidateOverview: [
      { component: lazy(() => import('./page/candidate-applications.tsx')), order: 10 },
    ],
    candidateActions: [
      {
        component: lazy(() => import('./actions/add-to-job.tsx')),
        permission: 'application.create',
      },
    ],
  },
} satisfies Feature;
