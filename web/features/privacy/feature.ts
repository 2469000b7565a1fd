import { IconShieldLock } from '@tabler/icons-react';
import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

const permission = 'privacy.read';

export default {
  routes: [
    { path: '/consent', page: lazy(() => import('./consent/consent-page.tsx')), isPublic: true },
    { path: '/privacy', page: lazy(() => import('./people/people-page.tsx')), permission },
    {
      path: '/privacy/people/$candidateId',
      page: lazy(() => import('./people/person-page.tsx')),
      permission,
    },
    {
      path: '/privacy/retention',
      page: lazy(() => import('./retention/retention-page.tsx')),
      permission,
    },
    { path: '/privacy/rules', page: lazy(() => import('./rules/rules-page.tsx')), permission },
    {
      path: '/privacy/arrivals',
      page: lazy(() => import('./arrivals/arrivals-page.tsx')),
      permission,
    },
    {
      path: '/privacy/erasures',
      page: lazy(() => import('./erasures/erasures-page.tsx')),
      permission,
    },
  ],
  navigation: [
    {
      label: 'Privacy',
      to: '/privacy',
      icon: IconShieldLock,
      section: 'Compliance',
      permission,
      order: 20,
    },
  ],
  commands: [
    { label: 'Review retention', to: '/privacy/retention', icon: IconShieldLock, permission },
    { label: 'Retention rules', to: '/privacy/rules', icon: IconShieldLock, permission },
  ],
  slots: {
    candidateActions: [
      { component: lazy(() => import('./privacy-link.tsx')), permission, order: 80 },
    ],
  },
} satisfies Feature;
