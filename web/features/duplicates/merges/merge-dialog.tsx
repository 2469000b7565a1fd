import { useQuery } from '@apollo/client/react';
import { Alert, Group, Radio, Text, TextInput } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import { FormDialog, QueryState, useAction, useGo } from '../../../kit/index.ts';
import { Items, ofKind } from './items.tsx';
import {
  MergeCandidatesDocument,
  MergePreviewDocument,
  type MergePreviewQuery,
  type MergeRowFragment,
} from './merges.generated.ts';

export type Party = Pick<
  MergeRowFragment['mergedCandidate'],
  'id' | 'displayName' | 'referenceCode'
>;
type Difference = NonNullable<MergePreviewQuery['candidateMergePreview']>['fields'][number];
type Choice = Pick<Difference, 'field' | 'take'>;

export function MergeDialog({
  one,
  other,
  onClose,
}: {
  one: Party;
  other: Party;
  onClose: () => void;
}): ReactNode {
  const go = useGo();
  const [survivorId, setSurvivorId] = useState(one.id);
  const [fieldChoices, setFieldChoices] = useState<Choice[]>([]);
  const [survivor, merged] = survivorId === one.id ? [one, other] : [other, one];

  const query = useQuery(MergePreviewDocument, {
    variables: { survivor: survivor.id, merged: merged.id, fieldChoices },
    fetchPolicy: 'no-cache',
  });
  const preview = (query.data ?? query.previousData)?.candidateMergePreview;

  const form = useForm({
    initialValues: { reason: '' },
    validate: { reason: isNotEmpty('Say how you know.') },
  });
  const merge = useAction(MergeCandidatesDocument, {
    form,
    success: 'Merged',
    refetch: false,
    awaits: ({ candidateMerge }) => candidateMerge.asyncJob,
  });

  async function submit({ reason }: { reason: string }): Promise<unknown> {
    if (!preview) return null;

    const done = await merge.run({
      survivingCandidateId: survivor.id,
      mergedCandidateId: merged.id,
      reason,
      fieldChoices,
      acknowledgePreviewHash: preview.hash,
    });
    if (done) go(`/duplicates/merges/${done.candidateMerge.candidateMergeId}`);
    else await query.refetch().catch(() => null);
    return done;
  }

  function keep(id: string): void {
    setSurvivorId(id);
    setFieldChoices([]);
  }

  function choose(choice: Choice): void {
    setFieldChoices([...fieldChoices.filter(({ field }) => field !== choice.field), choice]);
  }

  return (
    <FormDialog
      title="Merge two records"
      submitLabel="Merge"
      size="xl"
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <Radio.Group label="Record to keep" value={survivorId} onChange={keep}>
        <Group mt={6} grow>
          {[one, other].map(({ id, displayName, referenceCode }) => (
            <Radio key={id} value={id} label={`${displayName} (${referenceCode})`} />
          ))}
        </Group>
      </Radio.Group>

      {preview ? (
        <>
          {preview.obstacles.map(({ message }) => (
            <Alert key={message} color="red">
              {message}
            </Alert>
          ))}
          {preview.fields.map((difference) => (
            <FieldChoice
              key={difference.field}
              difference={difference}
              isSwapped={survivor !== one}
              onChange={choose}
            />
          ))}
          <Items
            title={`Moves to ${survivor.referenceCode}`}
            items={ofKind(preview.operations, 'REPARENT')}
          />
          <Items
            title="Ends, because the earlier application to the same job goes on"
            items={ofKind(preview.operations, 'SUPERSEDE_APPLICATION')}
          />
          <Items
            title={`Set aside, because ${survivor.referenceCode} has it already`}
            items={ofKind(preview.operations, 'SUPPRESS')}
          />
        </>
      ) : (
        <QueryState query={query} what="pair" />
      )}

      <TextInput label="Reason" required maxLength={500} {...form.getInputProps('reason')} />
      <Text c="dimmed">
        Nothing is deleted. Links to {merged.referenceCode} will open {survivor.referenceCode}, and
        the merge can be reversed.
      </Text>
    </FormDialog>
  );
}

interface FieldChoiceProps {
  difference: Difference;
  /** Each record keeps its column, whichever survives. */
  isSwapped: boolean;
  onChange: (choice: Choice) => void;
}

function FieldChoice({ difference, isSwapped, onChange }: FieldChoiceProps): ReactNode {
  const { field, label, survivingValue, mergedValue, take } = difference;
  const options = [
    <Radio key="SURVIVING" value="SURVIVING" label={survivingValue ?? 'Not set'} />,
    <Radio key="MERGED" value="MERGED" label={mergedValue ?? 'Not set'} />,
  ];

  return (
    <Radio.Group
      label={label}
      value={take}
      onChange={(side) => onChange({ field, take: side === 'MERGED' ? side : 'SURVIVING' })}
    >
      <Group mt={6} grow>
        {isSwapped ? options.toReversed() : options}
      </Group>
    </Radio.Group>
  );
}
