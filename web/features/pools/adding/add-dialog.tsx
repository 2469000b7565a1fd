import type { ReactNode } from 'react';
import { FormDialog, plural } from '../../../kit/index.ts';
import { useAddition } from './use-addition.tsx';

interface Props {
  candidateIds: string[];
  onAdded?: () => void;
  onClose: () => void;
}

export function AddDialog({ candidateIds, onAdded, onClose }: Props): ReactNode {
  const { form, fields, run, otherCount } = useAddition(candidateIds, 'FUTURE_FIT');

  async function submit(): Promise<unknown> {
    const added = await run();
    if (added) onAdded?.();
    return added;
  }

  return (
    <FormDialog
      title={`Add ${plural(candidateIds.length, 'candidate')} to a pool`}
      submitLabel={otherCount ? `Add the other ${otherCount}` : 'Add'}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      {fields}
    </FormDialog>
  );
}
