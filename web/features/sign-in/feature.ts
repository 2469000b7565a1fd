import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

export default {
  routes: [
    { path: '/sign-in', page: lazy(() => import('./sign-in-page.tsx')), isPublic: true },
    {
      path: '/sign-in/confirmed',
      page: lazy(() => import('./step-up/confirmed-page.tsx')),
      isPublic: true,
    },
    {
      path: '/sign-in/break-glass',
      page: lazy(() => import('./break-glass-page.tsx')),
      isPublic: true,
    },
    { path: '/setup', page: lazy(() => import('./setup-page.tsx')), isPublic: true },
  ],
  settings: [
    {
      group: 'People and access',
      label: 'Sign-in',
      path: 'sign-in',
      page: lazy(() => import('./settings/sign-in-settings.tsx')),
      permission: 'security.manage',
      order: 80,
    },
  ],
  slots: {
    shell: [
      { component: lazy(() => import('./step-up/step-up.tsx')) },
      { component: lazy(() => import('./incident-banner.tsx')), permission: 'security.manage' },
    ],
    userMenu: [{ component: lazy(() => import('./switch-persona.tsx')), order: 10 }],
  },
} satisfies Feature;
