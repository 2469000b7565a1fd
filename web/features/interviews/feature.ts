import { IconCalendar, IconMessages } from '@tabler/icons-react';
import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

const permission = 'interview.read';
const section = 'Recruiting';

export default {
  routes: [
    { path: '/interviews', page: lazy(() => import('./list/interviews-page.tsx')), permission },
    {
      path: '/interviews/$interviewId',
      page: lazy(() => import('./page/interview-page.tsx')),
      permission,
    },
    { path: '/calendar', page: lazy(() => import('./calendar/calendar-page.tsx')), permission },
    {
      path: '/interview',
      page: lazy(() => import('./candidate/candidate-page.tsx')),
      isPublic: true,
    },
  ],
  navigation: [
    {
      label: 'Interviews',
      to: '/interviews',
      icon: IconMessages,
      section,
      permission,
      shortcut: 'g v',
      order: 55,
    },
    { label: 'Calendar', to: '/calendar', icon: IconCalendar, section, permission, order: 56 },
  ],
  settings: [
    {
      group: 'Account',
      label: 'Calendar',
      path: 'calendar',
      page: lazy(() => import('./calendar/calendar-settings.tsx')),
      permission,
    },
  ],
  applicationTabs: [
    {
      label: 'Interviews',
      path: 'interviews',
      component: lazy(() => import('./list/interviews-tab.tsx')),
      permission,
      order: 30,
    },
  ],
  slots: {
    home: [{ component: lazy(() => import('./list/my-interviews.tsx')), permission, order: 20 }],
    person: [
      {
        component: lazy(() => import('./calendar/working-hours.tsx')),
        permission: 'interview.manage',
        order: 70,
      },
    ],
  },
} satisfies Feature;
