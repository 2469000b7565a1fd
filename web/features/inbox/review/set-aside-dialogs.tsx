import { Select, Text, TextInput } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { DAY, FormDialog, ReferencePicker, useAction } from '../../../kit/index.ts';
import {
  DecideIntakeDocument,
  QuarantineIntakeDocument,
  SnoozeIntakeDocument,
} from './actions.generated.ts';

interface Props {
  intakeId: string;
  onDone: () => void;
  onClose: () => void;
}

/** For `onSubmit`: moves on if it worked, and keeps the dialog open if not. */
async function thenMoveOn(running: Promise<unknown>, onDone: () => void): Promise<unknown> {
  const done = await running;
  if (done) onDone();
  return done;
}

export function UnusableDialog({ intakeId, onDone, onClose }: Props): ReactNode {
  const form = useForm({
    initialValues: { rejectReasonKey: '', note: '' },
    validate: { rejectReasonKey: isNotEmpty('Choose a reason.') },
  });
  const reject = useAction(DecideIntakeDocument, { form, refetch: false, success: 'Set aside' });

  return (
    <FormDialog
      title="Set aside as unusable"
      submitLabel="Set aside"
      isDestructive
      form={form}
      onClose={onClose}
      onSubmit={(values) =>
        thenMoveOn(reject.run({ intakeId, kind: 'REJECT_UNUSABLE', ...values }), onDone)
      }
    >
      <Text>No candidate is made, and this cannot be undone. What arrived stays on record.</Text>
      <ReferencePicker
        vocabulary="intake_rejection_reason"
        label="Reason"
        data-autofocus
        {...form.getInputProps('rejectReasonKey')}
      />
      <TextInput label="Note" placeholder="Optional" {...form.getInputProps('note')} />
    </FormDialog>
  );
}

export function QuarantineDialog({ intakeId, onDone, onClose }: Props): ReactNode {
  const form = useForm({ initialValues: { note: '' } });
  const quarantine = useAction(QuarantineIntakeDocument, {
    form,
    refetch: false,
    success: 'Quarantined',
  });

  return (
    <FormDialog
      title="Quarantine"
      submitLabel="Quarantine"
      isDestructive
      form={form}
      onClose={onClose}
      onSubmit={(values) => thenMoveOn(quarantine.run({ intakeId, ...values }), onDone)}
    >
      <Text>For something hostile. Nobody will be able to open its files again.</Text>
      <TextInput
        label="Note"
        placeholder="Optional"
        data-autofocus
        {...form.getInputProps('note')}
      />
    </FormDialog>
  );
}

const SNOOZES = [
  { value: '1', label: 'A day' },
  { value: '3', label: 'Three days' },
  { value: '7', label: 'A week' },
  { value: '28', label: 'Four weeks' },
];

export function SnoozeDialog({ intakeId, onDone, onClose }: Props): ReactNode {
  const form = useForm({ initialValues: { days: '1', reason: '' } });
  const snooze = useAction(SnoozeIntakeDocument, { form, refetch: false, success: 'Snoozed' });

  function submit({ days, reason }: typeof form.values): Promise<unknown> {
    const until = new Date(Date.now() + Number(days) * DAY).toISOString();
    return thenMoveOn(snooze.run({ intakeId, until, reason }), onDone);
  }

  return (
    <FormDialog title="Snooze" submitLabel="Snooze" form={form} onClose={onClose} onSubmit={submit}>
      <Select label="For" data={SNOOZES} allowDeselect={false} {...form.getInputProps('days')} />
      <TextInput
        label="Reason"
        placeholder="Optional"
        data-autofocus
        {...form.getInputProps('reason')}
      />
    </FormDialog>
  );
}
