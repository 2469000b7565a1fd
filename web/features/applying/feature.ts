import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

export default {
  jobTabs: [
    {
      label: 'Form',
      path: 'form',
      component: lazy(() => import('./form-tab.tsx')),
      permission: 'publication.read',
      order: 66,
    },
  ],
  settings: [
    {
      group: 'Data and privacy',
      label: 'Privacy notice',
      path: 'privacy-notice',
      page: lazy(() => import('./privacy-notice-page.tsx')),
      permission: 'config.manage',
    },
  ],
  slots: {
    intakeDetails: [{ component: lazy(() => import('./intake-submission.tsx')) }],
    applicationDetails: [
      {
        component: lazy(() => import('./application-submission.tsx')),
        permission: 'application.read_notes',
        order: 20,
      },
    ],
  },
} satisfies Feature;
