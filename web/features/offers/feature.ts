import { IconSignature } from '@tabler/icons-react';
import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

export default {
  routes: [
    {
      path: '/offers',
      page: lazy(() => import('./list/offers-page.tsx')),
      permission: 'offer.read',
    },
    { path: '/offer', page: lazy(() => import('./candidate/offer-page.tsx')), isPublic: true },
  ],
  navigation: [
    {
      label: 'Offers',
      to: '/offers',
      icon: IconSignature,
      shortcut: 'g o',
      section: 'Recruiting',
      permission: 'offer.read',
      order: 57,
    },
  ],
  settings: [
    {
      group: 'Hiring',
      label: 'Offer approvals',
      path: 'offer-approvals',
      page: lazy(() => import('./settings/chains-page.tsx')),
      permission: 'config.manage',
      order: 60,
    },
    {
      group: 'Hiring',
      label: 'Offer letters',
      path: 'offer-letters',
      page: lazy(() => import('./settings/templates-page.tsx')),
      permission: 'config.manage',
      order: 61,
    },
    {
      group: 'Hiring',
      label: 'Exchange rates',
      path: 'exchange-rates',
      page: lazy(() => import('./settings/rates-page.tsx')),
      permission: 'config.manage',
      order: 62,
    },
  ],
  applicationTabs: [
    {
      label: 'Offer',
      path: 'offer',
      component: lazy(() => import('./tab/offer-tab.tsx')),
      permission: 'offer.read',
      order: 48,
    },
  ],
} satisfies Feature;
