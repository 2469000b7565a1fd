import { IconFileImport } from '@tabler/icons-react';
import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

const permission = 'candidate.import';

export default {
  routes: [
    { path: '/imports', page: lazy(() => import('./import/import-page.tsx')), permission },
    {
      path: '/imports/$importId',
      page: lazy(() => import('./import/result-page.tsx')),
      permission,
    },
    {
      path: '/candidates/exports/$exportId',
      page: lazy(() => import('./export/export-page.tsx')),
      permission: 'candidate.export',
    },
  ],
  commands: [{ label: 'Import candidates', to: '/imports', icon: IconFileImport, permission }],
  slots: {
    candidateListActions: [
      { component: lazy(() => import('./import/import-button.tsx')), permission },
      {
        component: lazy(() => import('./export/export-button.tsx')),
        permission: 'candidate.export',
      },
    ],
  },
} satisfies Feature;
