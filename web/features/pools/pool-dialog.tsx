import { useQuery } from '@apollo/client/react';
import { Checkbox, MultiSelect, NumberInput, Radio, Stack, TextInput } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { FormDialog, Picker, useAction, useGo } from '../../kit/index.ts';
import {
  CreatePoolDocument,
  PoolChoicesDocument,
  type PoolFactsFragment,
  UpdatePoolDocument,
} from './pools.generated.ts';
import { PURPOSES } from './words.ts';

interface Props {
  pool?: PoolFactsFragment;
  onClose: () => void;
}

export function PoolDialog({ pool, onClose }: Props): ReactNode {
  const go = useGo();
  const choices = useQuery(PoolChoicesDocument);
  const form = useForm({
    initialValues: {
      name: pool?.name ?? '',
      description: pool?.description ?? '',
      purpose: pool?.purpose ?? 'FUTURE_JOBS',
      segmentId: pool?.segment?.id ?? null,
      isShared: pool?.isShared ?? false,
      sharedWithRoleKeys: pool?.sharedWithRoleKeys ?? [],
      archiveAfterDays: pool?.archiveAfterDays ?? '',
    },
    validate: { name: isNotEmpty('A pool needs a name.') },
  });
  const create = useAction(CreatePoolDocument, { form, refetch: false });
  const update = useAction(UpdatePoolDocument, { form });

  async function submit({ purpose, ...values }: typeof form.values): Promise<unknown> {
    const days = values.archiveAfterDays;
    const input = { ...values, archiveAfterDays: days === '' ? null : Number(days) };
    if (pool) return update.run({ ...input, talentPoolId: pool.id, expectedVersion: pool.version });

    const made = (await create.run({ ...input, purpose }))?.talentPoolCreate.talentPool;
    if (made) go(`/pools/${made.id}`);
    return made ?? null;
  }

  return (
    <FormDialog
      title={pool ? `Edit ${pool.name}` : 'New pool'}
      submitLabel={pool ? 'Save' : 'Create'}
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <TextInput label="Name" data-autofocus maxLength={80} {...form.getInputProps('name')} />
      <TextInput
        label="Description"
        placeholder="Optional"
        maxLength={500}
        {...form.getInputProps('description')}
      />
      {!pool && (
        <Radio.Group label="Purpose" {...form.getInputProps('purpose')}>
          <Stack gap="xs" mt={6}>
            {Object.entries(PURPOSES).map(([value, { label, rule }]) => (
              <Radio key={value} value={value} label={label} description={rule} />
            ))}
          </Stack>
        </Radio.Group>
      )}
      {(pool?.isDynamic ?? true) && (
        <Picker
          label="Follow a segment"
          description="Its members are then whom that saved search finds."
          placeholder={pool ? 'As it is' : 'None: add people by hand'}
          clearable={!pool}
          query={choices}
          options={choices.data?.segments.map(({ id, name }) => ({ value: id, label: name }))}
          {...form.getInputProps('segmentId')}
        />
      )}
      <NumberInput
        label="Archive after"
        placeholder="Never"
        suffix=" days"
        min={1}
        allowDecimal={false}
        allowNegative={false}
        hideControls
        {...form.getInputProps('archiveAfterDays')}
      />
      <Checkbox
        label="Share with colleagues"
        description="Each sees only the members whom they could see anyway."
        {...form.getInputProps('isShared', { type: 'checkbox' })}
      />
      {form.values.isShared && (
        <MultiSelect
          label="Only with these roles"
          placeholder={
            form.values.sharedWithRoleKeys.length > 0 ? '' : 'Everyone who may see pools'
          }
          data={choices.data?.talentPoolAudiences.map(({ key, label }) => ({ value: key, label }))}
          {...form.getInputProps('sharedWithRoleKeys')}
        />
      )}
    </FormDialog>
  );
}
