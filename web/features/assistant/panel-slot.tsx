import { useReactiveVar } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { lazy } from '../../kit/index.ts';
import { panel } from './panel-state.ts';

const Panel = lazy(() => import('./panel.tsx'));

/** On every page, so it loads the panel only once that is opened. */
export default function PanelSlot(): ReactNode {
  return useReactiveVar(panel).isOpen && <Panel />;
}
