import { IconMail } from '@tabler/icons-react';
import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

const tab = {
  label: 'Messages',
  path: 'messages',
  component: lazy(() => import('./thread/thread-tab.tsx')),
  permission: 'communication.read',
  order: 35,
};

export default {
  routes: [
    {
      path: '/messages',
      page: lazy(() => import('./log/log-page.tsx')),
      permission: 'communication.read',
    },
  ],
  navigation: [
    {
      label: 'Messages',
      to: '/messages',
      icon: IconMail,
      section: 'Recruiting',
      permission: 'communication.read',
      order: 60,
    },
  ],
  settings: [
    {
      group: 'Communication',
      label: 'Message templates',
      path: 'message-templates',
      page: lazy(() => import('./settings/templates-page.tsx')),
      permission: 'config.manage',
    },
    {
      group: 'Communication',
      label: 'Do not contact',
      path: 'do-not-contact',
      page: lazy(() => import('./settings/suppressions-page.tsx')),
      permission: 'communication.manage',
    },
    {
      group: 'Communication',
      label: 'Delivery reports',
      path: 'delivery-reports',
      page: lazy(() => import('./settings/delivery-page.tsx')),
      permission: 'security.manage',
      order: 60,
    },
  ],
  applicationTabs: [tab],
  candidateTabs: [tab],
  slots: {
    applicantSelection: [
      {
        component: lazy(() => import('./compose/bulk-button.tsx')),
        permission: 'communication.send_bulk',
      },
    ],
    rejection: [
      {
        component: lazy(() => import('./compose/rejection-message.tsx')),
        permission: 'communication.send',
      },
    ],
  },
} satisfies Feature;
