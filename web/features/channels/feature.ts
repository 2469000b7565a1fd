import { IconUserHeart } from '@tabler/icons-react';
import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

export default {
  routes: [{ path: '/referrals', page: lazy(() => import('./referrals/referrals-page.tsx')) }],
  navigation: [
    { label: 'Referrals', to: '/referrals', icon: IconUserHeart, section: 'Recruiting', order: 90 },
  ],
  settings: [
    {
      group: 'Communication',
      label: 'Incoming channels',
      path: 'channels',
      page: lazy(() => import('./settings/channels-page.tsx')),
      permission: 'intake.manage',
      order: 15,
    },
  ],
  slots: {
    intakeReview: [
      { component: lazy(() => import('./cover-note.tsx')), permission: 'intake.read_raw' },
    ],
  },
} satisfies Feature;
