import { IconSpeakerphone } from '@tabler/icons-react';
import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

export default {
  routes: [
    {
      path: '/postings',
      page: lazy(() => import('./postings/postings-page.tsx')),
      permission: 'publication.read',
    },
  ],
  navigation: [
    {
      label: 'Postings',
      to: '/postings',
      icon: IconSpeakerphone,
      section: 'Recruiting',
      permission: 'publication.read',
      order: 70,
    },
  ],
  jobTabs: [
    {
      label: 'Postings',
      path: 'postings',
      component: lazy(() => import('./job/postings-tab.tsx')),
      permission: 'publication.read',
      order: 65,
    },
  ],
  settings: [
    {
      group: 'Hiring',
      label: 'Job boards',
      path: 'job-boards',
      page: lazy(() => import('./platforms/platforms-page.tsx')),
      permission: 'security.manage',
    },
  ],
} satisfies Feature;
