import { Modal } from '@mantine/core';
import { type ReactNode, useEffect, useState } from 'react';
import { lazy, setStepUpHandler } from '../../../kit/index.ts';

// This is on every page, and is seldom opened.
const WaysToConfirm = lazy(() => import('./ways-to-confirm.tsx'));

/** Opens over whatever the person was doing, which goes on by itself once they have confirmed. */
export default function StepUp(): ReactNode {
  const [waiting, setWaiting] = useState<((isConfirmed: boolean) => void)[]>([]);

  useEffect(() => {
    setStepUpHandler(() => new Promise((resolve) => setWaiting((all) => [...all, resolve])));
    return () => setStepUpHandler(null);
  }, []);

  function finish(isConfirmed: boolean): void {
    for (const resolve of waiting) resolve(isConfirmed);
    setWaiting([]);
  }

  if (waiting.length === 0) return null;

  // Mantine closes every open dialog on Escape unless the focused element is marked so, and the
  // one beneath holds what was typed.
  return (
    <Modal
      opened
      title="Confirm that it is you"
      zIndex={250}
      overlayProps={{ backgroundOpacity: 0.3, blur: 6 }}
      closeOnClickOutside={false}
      onClose={() => finish(false)}
      onFocusCapture={({ target }) => target.setAttribute('data-mantine-stop-propagation', 'true')}
      onKeyDown={({ key }) => key === 'Escape' && finish(false)}
    >
      <WaysToConfirm onConfirmed={() => finish(true)} />
    </Modal>
  );
}
