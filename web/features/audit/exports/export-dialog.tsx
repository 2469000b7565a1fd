import { Group, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { DAY, FormDialog, useAction } from '../../../kit/index.ts';
import { instantOf } from '../log/filters.ts';
import { CreateAuditExportDocument } from './exports.generated.ts';

/** Swedish writes a day as a date field does. */
const daysAgo = (days: number): string =>
  new Date(Date.now() - days * DAY).toLocaleDateString('sv');

const requireDay = (day: string): string | null =>
  instantOf(day, 'start') ? null : 'Choose a day.';

export function ExportDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = useForm({
    initialValues: { occurredFrom: daysAgo(29), occurredTo: daysAgo(0) },
    validate: { occurredFrom: requireDay, occurredTo: requireDay },
  });
  const create = useAction(CreateAuditExportDocument, { form });

  return (
    <FormDialog
      title="Export the audit log"
      submitLabel="Export"
      form={form}
      onClose={onClose}
      onSubmit={({ occurredFrom, occurredTo }) =>
        create.run({
          occurredFrom: instantOf(occurredFrom, 'start') ?? '',
          occurredTo: instantOf(occurredTo, 'end') ?? '',
        })
      }
    >
      <Text c="dimmed">
        A signed file of every event in up to 90 days. It leaves out reasons, addresses and
        browsers.
      </Text>
      <Group grow align="start">
        <TextInput
          type="date"
          label="From"
          data-autofocus
          {...form.getInputProps('occurredFrom')}
        />
        <TextInput type="date" label="To" {...form.getInputProps('occurredTo')} />
      </Group>
    </FormDialog>
  );
}
