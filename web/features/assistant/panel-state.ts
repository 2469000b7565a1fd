import { makeVar } from '@apollo/client';

interface Panel {
  isOpen: boolean;
  conversationId: string | null;
  /** Typed in the palette, and not yet sent. */
  question?: string;
}

/** Outside React, so that the palette can open the panel, and it keeps its conversation when closed. */
export const panel = makeVar<Panel>({ isOpen: false, conversationId: null });

export function changePanel(changes: Partial<Panel>): void {
  panel({ ...panel(), ...changes });
}

export function togglePanel(): void {
  changePanel({ isOpen: !panel().isOpen });
}
