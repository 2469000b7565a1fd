import { IconHelp, IconKeyboard } from '@tabler/icons-react';
import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

const page = lazy(() => import('./help-page.tsx'));

export default {
  routes: [
    { path: '/help', page },
    { path: '/help/$name', page },
  ],
  commands: [
    { label: 'Help', to: '/help', icon: IconHelp },
    { label: 'Keyboard shortcuts', to: '/help/keyboard', icon: IconKeyboard },
  ],
  search: [{ group: 'Help', icon: IconHelp, order: 95, load: () => import('./palette-search.ts') }],
  slots: { userMenu: [{ component: lazy(() => import('./menu-item.tsx')), order: 90 }] },
} satisfies Feature;
