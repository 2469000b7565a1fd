import { IconHome } from '@tabler/icons-react';
import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

export default {
  routes: [{ path: '/', page: lazy(() => import('./home-page.tsx')) }],
  navigation: [{ label: 'Home', to: '/', icon: IconHome, shortcut: 'g h', order: 0 }],
} satisfies Feature;
