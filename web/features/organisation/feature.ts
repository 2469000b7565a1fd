import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

const entry = { group: 'Organisation', permission: 'config.manage' } as const;

export default {
  settings: [
    {
      ...entry,
      label: 'Company',
      path: 'company',
      page: lazy(() => import('./company/company-page.tsx')),
    },
    {
      ...entry,
      label: 'Departments',
      path: 'departments',
      page: lazy(() => import('./departments/departments-page.tsx')),
    },
    {
      ...entry,
      label: 'Locations',
      path: 'locations',
      page: lazy(() => import('./locations/locations-page.tsx')),
    },
    { ...entry, label: 'Lists', path: 'lists', page: lazy(() => import('./lists/lists-page.tsx')) },
  ],
} satisfies Feature;
