import { IconMessageQuestion, IconSparkles } from '@tabler/icons-react';
import type { Feature } from '../../kit/features/feature.ts';
import { lazy } from '../../kit/features/lazy.ts';

const permission = 'assistant.use';

export default {
  routes: [{ path: '/assistant', page: lazy(() => import('./assistant-page.tsx')), permission }],
  navigation: [
    {
      label: 'Assistant',
      to: '/assistant',
      icon: IconSparkles,
      shortcut: 'g a',
      permission,
      order: 60,
    },
  ],
  commands: [
    {
      label: 'Ask the assistant about this page',
      to: '#assistant',
      icon: IconMessageQuestion,
      shortcut: 'mod+j',
      run: () => void import('./panel-state.ts').then(({ togglePanel }) => togglePanel()),
      permission,
    },
  ],
  search: [
    {
      group: 'Assistant',
      icon: IconSparkles,
      load: () => import('./search.ts'),
      permission,
      order: 99,
    },
  ],
  slots: { shell: [{ component: lazy(() => import('./panel-slot.tsx')), permission }] },
} satisfies Feature;
