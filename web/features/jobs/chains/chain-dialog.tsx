import { CloseButton, Group, Select, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { randomId } from '@mantine/hooks';
import type { ReactNode } from 'react';
import {
  AddButton,
  DepartmentPicker,
  FormDialog,
  useAction,
  UserPicker,
} from '../../../kit/index.ts';
import { type ChainFragment, SetApprovalChainDocument } from './chains.generated.ts';
import { type Kind, KINDS } from './kinds.ts';

type Step = ChainFragment['steps'][number];

export const APPROVERS = [
  { value: 'HIRING_MANAGER', label: 'The hiring manager' },
  { value: 'DEPARTMENT_HEAD', label: 'The department’s head' },
  { value: 'PERSON', label: 'A named person' },
];

const FIRST: Step = { approver: 'HIRING_MANAGER', user: null };

const valuesOf = (step: Step) => ({ ...step, key: randomId(), userId: step.user?.id ?? '' });

interface Props {
  kind: Kind;
  chain: ChainFragment | null;
  onClose: () => void;
}

export function ChainDialog({ kind, chain, onClose }: Props): ReactNode {
  const form = useForm({
    initialValues: {
      departmentId: chain?.department?.id ?? '',
      steps: (chain?.steps ?? [FIRST]).map(valuesOf),
    },
  });
  const save = useAction(SetApprovalChainDocument, { form, success: 'The chain is saved.' });

  return (
    <FormDialog
      title={chain ? 'Edit chain' : 'New chain'}
      submitLabel="Save chain"
      size="lg"
      form={form}
      onClose={onClose}
      onSubmit={({ departmentId, steps }) =>
        save.run({
          kind,
          departmentId: departmentId || null,
          expectedVersion: chain?.version,
          steps: steps.map(({ approver, userId }) => ({ approver, userId })),
        })
      }
    >
      <DepartmentPicker
        label="Applies to"
        description="A department’s chain holds for those below it too."
        placeholder="Every department without a chain of its own"
        clearable
        readOnly={chain !== null}
        {...form.getInputProps('departmentId')}
      />
      {form.values.steps.map(({ key, approver, user }, index) => (
        <Group key={key} gap="xs" align="flex-start" wrap="nowrap">
          <Text c="dimmed" w={16} mt={6}>
            {index + 1}
          </Text>
          <Select
            aria-label={`Step ${index + 1}`}
            flex={1}
            allowDeselect={false}
            data={APPROVERS}
            {...form.getInputProps(`steps.${index}.approver`)}
          />
          {approver === 'PERSON' && (
            <UserPicker
              aria-label={`Person for step ${index + 1}`}
              placeholder="Choose"
              flex={1}
              current={user}
              {...form.getInputProps(`steps.${index}.userId`)}
            />
          )}
          <CloseButton
            aria-label={`Remove step ${index + 1}`}
            mt={2}
            onClick={() => form.removeListItem('steps', index)}
          />
        </Group>
      ))}
      {form.values.steps.length === 0 && (
        <Text c="dimmed">With no steps, {KINDS[kind].withNone.toLowerCase()}.</Text>
      )}
      <Group>
        <AddButton
          variant="default"
          size="xs"
          onClick={() => form.insertListItem('steps', valuesOf({ ...FIRST, approver: 'PERSON' }))}
        >
          Add a step
        </AddButton>
      </Group>
    </FormDialog>
  );
}
