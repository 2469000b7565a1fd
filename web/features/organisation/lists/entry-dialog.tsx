import { NumberInput, Select, Switch, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { CAPACITY_OPTIONS, FormDialog, useAction } from '../../../kit/index.ts';
import {
  ListEntryCreateDocument,
  type ListEntryRowFragment,
  ListEntryUpdateDocument,
} from './lists.generated.ts';

interface Props {
  vocabulary: string;
  entry?: ListEntryRowFragment;
  onClose: () => void;
}

const currencyNames = new Intl.DisplayNames('en', { type: 'currency' });

export function EntryDialog({ vocabulary, entry, onClose }: Props): ReactNode {
  const form = useForm({
    initialValues: {
      key: '',
      label: entry?.label ?? '',
      coolingOffDays: entry?.coolingOffDays ?? '',
      capacity: entry?.capacity ?? null,
      isActive: entry?.isActive ?? true,
    },
  });
  const create = useAction(ListEntryCreateDocument, { form, success: 'Entry added.' });
  const update = useAction(ListEntryUpdateDocument, { form, success: 'Entry saved.' });

  function save({
    key,
    label,
    isActive,
    capacity,
    coolingOffDays: days,
  }: typeof form.values): Promise<unknown> {
    const input = { label, coolingOffDays: days === '' ? null : Number(days) };
    return entry
      ? update.run({ ...input, isActive, listEntryId: entry.id, expectedVersion: entry.version })
      : create.run({ ...input, vocabulary, capacity, key: key || null });
  }

  return (
    <FormDialog
      title={entry ? 'Edit entry' : 'New entry'}
      submitLabel={entry ? 'Save' : 'Add entry'}
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      {vocabulary === 'currency' && !entry && (
        <Select
          label="Code"
          searchable
          selectFirstOptionOnChange
          data={Intl.supportedValuesOf('currency')}
          {...form.getInputProps('key')}
          onChange={(key) => key && form.setValues({ key, label: currencyNames.of(key) ?? key })}
        />
      )}
      <TextInput label="Name" data-autofocus {...form.getInputProps('label')} />
      {vocabulary === 'rejection_reason' && (
        <NumberInput
          label="Days before the candidate may apply again"
          placeholder="90"
          allowDecimal={false}
          allowNegative={false}
          {...form.getInputProps('coolingOffDays')}
        />
      )}
      {vocabulary === 'assignment_role' && (
        <Select
          label="Works as"
          description="The most access that it brings. This cannot be changed later."
          allowDeselect={false}
          disabled={!!entry}
          data={CAPACITY_OPTIONS}
          {...form.getInputProps('capacity')}
        />
      )}
      {entry && (
        <Switch
          label="Can be chosen"
          description={
            entry.isRequired
              ? 'TalentFlow itself uses this entry.'
              : 'Switch this off to retire it.'
          }
          disabled={entry.isRequired}
          {...form.getInputProps('isActive', { type: 'checkbox' })}
        />
      )}
    </FormDialog>
  );
}
