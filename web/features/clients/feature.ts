import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

export default {
  settings: [
    {
      group: 'Account',
      label: 'Personal tokens',
      path: 'tokens',
      page: lazy(() => import('./tokens/tokens-page.tsx')),
      order: 65,
    },
    {
      group: 'Account',
      label: 'Queries and API',
      path: 'queries',
      page: lazy(() => import('./queries/queries-page.tsx')),
      order: 66,
    },
    {
      group: 'System',
      label: 'Webhooks',
      path: 'webhooks',
      page: lazy(() => import('./webhooks/webhooks-page.tsx')),
      permission: 'security.manage',
    },
  ],
} satisfies Feature;
