import { Checkbox, ColorSwatch, Select, TextInput } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { FormDialog, ReferencePicker, useAction } from '../../../kit/index.ts';
import {
  type CatalogueStageFragment,
  CreateStageDocument,
  UpdateStageDocument,
} from './pipeline.generated.ts';

const COLOURS = Object.entries({
  GRAY: 'Grey',
  BLUE: 'Blue',
  CYAN: 'Cyan',
  TEAL: 'Teal',
  GREEN: 'Green',
  YELLOW: 'Yellow',
  ORANGE: 'Orange',
  PINK: 'Pink',
  GRAPE: 'Purple',
  VIOLET: 'Violet',
}).map(([value, label]) => ({ value, label }));

/** A key that reads like the name, where the name is in Latin letters, and that is free. */
function keyFor(label: string, taken: string[]): string {
  const words = label
    .toLowerCase()
    .normalize('NFD')
    .replaceAll(/\p{M}/gu, '')
    .match(/[a-z][a-z0-9]*/g);
  const key = words?.join('_') ?? 'stage';
  return taken.includes(key) ? `${key}_${taken.length + 1}` : key;
}

interface Props {
  stage?: CatalogueStageFragment;
  keys: string[];
  onClose: () => void;
}

export function StageDialog({ stage, keys, onClose }: Props): ReactNode {
  const form = useForm({
    initialValues: {
      label: stage?.label ?? '',
      colour: stage?.colour ?? 'GRAY',
      jobFamilyKey: stage?.jobFamily?.key ?? null,
      isTerminal: false,
      isActive: stage?.isActive ?? true,
    },
    validate: { label: isNotEmpty('A stage needs a name.') },
  });
  const create = useAction(CreateStageDocument, { form });
  const update = useAction(UpdateStageDocument, { form });

  const submit = ({ isTerminal, isActive, ...values }: typeof form.values): Promise<unknown> =>
    stage
      ? update.run({ stageId: stage.id, expectedVersion: stage.version, ...values, isActive })
      : create.run({ key: keyFor(values.label, keys), ...values, isTerminal });

  return (
    <FormDialog
      title={stage ? `Edit ${stage.label}` : 'New stage'}
      submitLabel={stage ? 'Save' : 'Create'}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextInput label="Name" data-autofocus {...form.getInputProps('label')} />
      <Select
        label="Colour"
        allowDeselect={false}
        data={COLOURS}
        leftSection={
          <ColorSwatch
            size={12}
            color={`var(--mantine-color-${form.values.colour.toLowerCase()}-6)`}
          />
        }
        {...form.getInputProps('colour')}
      />
      <ReferencePicker
        vocabulary="job_family"
        label="Job family"
        placeholder="Any"
        clearable
        {...form.getInputProps('jobFamilyKey')}
      />
      {stage ? (
        <Checkbox
          label="Can be added to pipelines"
          description="Pipelines that have it keep it, and so does history."
          {...form.getInputProps('isActive', { type: 'checkbox' })}
        />
      ) : (
        <Checkbox
          label="Entering it hires the candidate"
          description="This cannot be changed later."
          {...form.getInputProps('isTerminal', { type: 'checkbox' })}
        />
      )}
    </FormDialog>
  );
}
