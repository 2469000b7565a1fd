import { NumberInput, SegmentedControl, Select, SimpleGrid, Text, TextInput } from '@mantine/core';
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
  hiring_manager: 'As a hiring manager',
  recruiter: 'As a recruiter',
});

const SHOWN: Partial<Record<string, string>> = {
  interviewer: 'They see the CV as it was written, but no scores, verdicts or offers.',
  hiring_manager:
    'Beside the CV, they see contact details, scores, feedback, messages, and offers with their pay.',
  recruiter:
    'Beside the CV, they see contact details, scores, feedback, messages, offers, and what the candidate earns now.',
};

export interface Subject {
  type: 'INTERVIEW' | 'OFFER';
  id: string;
}

interface Props {
  userId?: string;
  /** Without it, the dialog asks what to open. */
  subject?: Subject;
  onClose: () => void;
}

export function GrantDialog({ subject, ...props }: Props): ReactNode {
  const form = useForm<AccessGrantCreateInput>({
    initialValues: {
      userId: props.userId ?? '',
      scopeType: subject?.type ?? 'JOB',
      scopeId: subject?.id ?? '',
      roleKey: subject?.type === 'OFFER' ? 'hiring_manager' : 'interviewer',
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
      {!subject && (
        <SegmentedControl aria-label="To" data={SUBJECTS} {...form.getInputProps('scopeType')} />
      )}
      {scopeType === 'CANDIDATE' && (
        <CandidatePicker
          label="Candidate"
          description="Shares each application that they have now, as far as you may."
          placeholder="Search"
          {...form.getInputProps('scopeId')}
        />
      )}
      {(scopeType === 'JOB' || scopeType === 'JOB_APPLICATION') && (
        <ScopePicker key={scopeType} of={scopeType} {...form.getInputProps('scopeId')} />
      )}
      <SimpleGrid cols={{ base: 1, xs: 2 }}>
        <Select
          label="They may read"
          allowDeselect={false}
          data={READERS.filter(({ value }) => scopeType !== 'OFFER' || value !== 'interviewer')}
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
      <Text size="sm" c="dimmed">
        {subject && `This opens the ${subject.type.toLowerCase()} and its application. `}
        {SHOWN[form.values.roleKey]} They can change nothing.
      </Text>
      <TextInput label="Reason" {...form.getInputProps('reason')} />
    </FormDialog>
  );
}
