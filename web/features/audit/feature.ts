import { IconFileExport, IconHistory, IconShieldCheck } from '@tabler/icons-react';
import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

export default {
  routes: [
    { path: '/audit', page: lazy(() => import('./log/log-page.tsx')), permission: 'audit.read' },
    {
      path: '/audit/integrity',
      page: lazy(() => import('./integrity/integrity-page.tsx')),
      permission: 'audit.verify',
    },
    {
      path: '/audit/exports',
      page: lazy(() => import('./exports/exports-page.tsx')),
      permission: 'audit.export',
    },
  ],
  navigation: [
    {
      label: 'Audit log',
      to: '/audit',
      icon: IconHistory,
      shortcut: 'g l',
      section: 'Compliance',
      permission: 'audit.read',
      order: 10,
    },
  ],
  commands: [
    {
      label: 'Verify the audit log',
      to: '/audit/integrity',
      icon: IconShieldCheck,
      permission: 'audit.verify',
    },
    {
      label: 'Export the audit log',
      to: '/audit/exports',
      icon: IconFileExport,
      permission: 'audit.export',
    },
  ],
  slots: {
    candidateActions: [
      { component: lazy(() => import('./trail-link.tsx')), permission: 'audit.read', order: 90 },
    ],
  },
} satisfies Feature;
