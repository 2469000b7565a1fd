import { type ReactNode, Suspense } from 'react';
import type { Needs } from '../viewer.ts';
import type { SlotEntry, SlotProps, Slots } from './feature.ts';
import { useEntries } from './registry.ts';

interface Props<Name extends keyof SlotProps> {
  name: Name;
  props: SlotProps[Name];
  /** Narrows the entries to those allowed on one row. */
  can?: (permission: Needs) => boolean;
  /** Narrows them to those that never tell who a candidate is. */
  isBlind?: boolean;
  /** Stands for each entry while its code loads. */
  fallback?: ReactNode;
}

/** Shows what other features have declared for this place. */
export function Slot<Name extends keyof SlotProps>({
  name,
  props,
  can,
  isBlind,
  fallback,
}: Props<Name>): ReactNode {
  const found = useEntries<SlotEntry<SlotProps[Name]>>((feature) => {
    const slots: Slots = feature.slots ?? {};
    return slots[name];
  });

  return found.map(({ component: Component, permission, isAnonymous }, index) => (
    <Suspense key={index} fallback={fallback}>
      {(can?.(permission) ?? true) && (isAnonymous || !isBlind) && <Component {...props} />}
    </Suspense>
  ));
}
