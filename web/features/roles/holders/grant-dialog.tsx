import { NumberInput, SegmentedControl, Select, SimpleGrid, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { FormDialog, useAction, UserPicker } from '../../../kit/index.ts';
import { CandidatePicker } from '../explain/subject-pickers.tsx';
import { ScopePicker } from '../scope-picker.tsx';
import { needsChoice, optionsOf } from '../words.ts';
import { type AccessGrantCreateInput, GrantAccessDocument } from './holders.generated.ts';

const SUBJECTS = optionsOf({
  JOB: 'A job',
  JOB_APPLICATION: 'One application',
  CANDIDATE: 'A candidate',
});

const READERS = optionsOf({
  interviewer: 'Names and CVs',
  hiring_manager: 'All that a hiring manager sees',
  recruiter: 'All that a recruiter sees',
});

export function GrantDialog(props: { userId?: string; onClose: () => void }): ReactNode {
  const form = useForm<AccessGrantCreateInput>({
    initialValues: {
      userId: props.userId ?? '',
      scopeType: 'JOB',
      scopeId: '',
      roleKey: 'interviewer',
      days: 7,
      reason: '',
    },
    validate: {
      userId: needsChoice,
      scopeId: needsChoice,
      days: (days) => (days ? null : 'From 1 to 30.'),
    },
  });
  form.watch('scopeType', () => form.setFieldValue('scopeId', ''));

  const grant = useAction(GrantAccessDocument, { form, success: 'Access granted' });
  const { scopeType } = form.values;

  return (
    <FormDialog
      title="Grant access for a while"
      submitLabel="Grant"
      form={form}
      onSubmit={grant.run}
      onClose={props.onClose}
    >
      {!props.userId && <UserPicker label="Colleague" {...form.getInputProps('userId')} />}
      <SegmentedControl aria-label="To" data={SUBJECTS} {...form.getInputProps('scopeType')} />
      {scopeType === 'CANDIDATE' ? (
        <CandidatePicker
          label="Candidate"
          description="Shares each application that they have now, as far as you may."
          placeholder="Search"
          {...form.getInputProps('scopeId')}
        />
      ) : (
        <ScopePicker key={scopeType} of={scopeType} {...form.getInputProps('scopeId')} />
      )}
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <Select
          label="They may read"
          allowDeselect={false}
          data={READERS}
          {...form.getInputProps('roleKey')}
        />
        <NumberInput
          label="Days"
          min={1}
          max={30}
          allowDecimal={false}
          hideControls
          {...form.getInputProps('days')}
        />
      </SimpleGrid>
      <TextInput label="Reason" {...form.getInputProps('reason')} />
    </FormDialog>
  );
}
