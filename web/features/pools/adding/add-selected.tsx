import { Button } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import type { SlotProps } from '../../../kit/features/feature.ts';
import { AddDialog } from './add-dialog.tsx';

const MOST_AT_ONCE = 50;

export default function AddSelected({
  candidateIds,
  onDone,
}: SlotProps['candidateSelection']): ReactNode {
  const [isOpen, setIsOpen] = useState(false);
  const isTooMany = candidateIds.length > MOST_AT_ONCE;

  return (
    <>
      <Button disabled={isTooMany} onClick={() => setIsOpen(true)}>
        Add to pool{isTooMany && `: at most ${MOST_AT_ONCE}`}
      </Button>
      {isOpen && (
        <AddDialog candidateIds={candidateIds} onAdded={onDone} onClose={() => setIsOpen(false)} />
      )}
    </>
  );
}
