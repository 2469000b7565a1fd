import { useQuery } from '@apollo/client/react';
import { Alert, Text, TextInput } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { FormDialog, QueryState, useAction } from '../../../kit/index.ts';
import { Items, ofKind } from './items.tsx';
import {
  type MergeRowFragment,
  ReversalPreviewDocument,
  ReverseMergeDocument,
} from './merges.generated.ts';

export function ReverseDialog({
  merge,
  onClose,
}: {
  merge: MergeRowFragment;
  onClose: () => void;
}): ReactNode {
  const query = useQuery(ReversalPreviewDocument, {
    variables: { id: merge.id },
    fetchPolicy: 'no-cache',
  });
  const preview = query.data?.candidateMergeReversalPreview;

  const form = useForm({
    initialValues: { reversalReason: '' },
    validate: { reversalReason: isNotEmpty('Say why.') },
  });
  const reverse = useAction(ReverseMergeDocument, {
    form,
    success: 'The merge was reversed',
    awaits: ({ candidateMergeReverse }) => candidateMergeReverse.asyncJob,
  });

  async function submit(values: { reversalReason: string }): Promise<unknown> {
    if (!preview) return null;

    const done = await reverse.run({
      ...values,
      candidateMergeId: merge.id,
      acknowledgeRowsThatStay: preview.hash,
    });
    if (!done) await query.refetch().catch(() => null);
    return done;
  }

  const [kept, restored] = [
    merge.survivingCandidate.referenceCode,
    merge.mergedCandidate.referenceCode,
  ];

  return (
    <FormDialog
      title="Reverse this merge"
      submitLabel="Reverse"
      size="lg"
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      {preview ? (
        <>
          {preview.obstacles.map(({ message }) => (
            <Alert key={message} color="red">
              {message}
            </Alert>
          ))}
          <Items title={`Goes back to ${restored}`} items={ofKind(preview.restored, 'REPARENT')} />
          <Items
            title={`Restored on ${kept}`}
            items={ofKind(preview.restored, 'SET_FIELD').map((item) => ({
              ...item,
              label: item.label ?? 'Not set',
            }))}
          />
          <Items
            title="In the running again"
            items={ofKind(preview.restored, 'SUPERSEDE_APPLICATION')}
          />
          <Items
            title={`Stays with ${kept}, because it came after the merge`}
            items={preview.rowsThatWouldStay}
          />
          {preview.rowsThatWouldStay.length === 0 && (
            <Text c="dimmed">Nothing has been added since the merge.</Text>
          )}
        </>
      ) : (
        <QueryState query={query} what="merge" />
      )}
      <TextInput
        label="Reason"
        required
        maxLength={500}
        {...form.getInputProps('reversalReason')}
      />
    </FormDialog>
  );
}
