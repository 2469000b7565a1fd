import { Checkbox, Text, Textarea, TextInput } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import {
  ConfirmDialog,
  endOfDay,
  formatDateTime,
  FormDialog,
  useAction,
} from '../../../kit/index.ts';
import {
  type AssessmentFragment,
  CancelAssessmentDocument,
  ExtendAssessmentDocument,
  ResendAssessmentDocument,
} from './tab.generated.ts';

interface Props {
  assessment: AssessmentFragment;
  onClose: () => void;
}

export function ExtendDialog({ assessment, onClose }: Props): ReactNode {
  const form = useForm({
    initialValues: { dueAt: '' },
    validate: { dueAt: isNotEmpty('Choose a day.') },
  });
  const extend = useAction(ExtendAssessmentDocument, {
    form,
    success: 'The deadline is extended.',
  });

  return (
    <FormDialog
      title="Extend the deadline"
      submitLabel="Extend"
      form={form}
      onClose={onClose}
      onSubmit={({ dueAt }) =>
        extend.run({ assessmentId: assessment.id, dueAt: endOfDay(dueAt) ?? '' })
      }
    >
      <Text>
        It is now {formatDateTime(assessment.dueAt)}.{' '}
        {assessment.inviteSentAt && 'The candidate is mailed the new one. '}
        {assessment.extensionCount > 0 && 'This is the last extension.'}
      </Text>
      <TextInput
        type="date"
        label="Due by the end of"
        data-autofocus
        {...form.getInputProps('dueAt')}
      />
    </FormDialog>
  );
}

export function ResendDialog({ assessment, onClose }: Props): ReactNode {
  const resend = useAction(ResendAssessmentDocument, {
    success: 'The link is queued to be mailed.',
  });

  return (
    <ConfirmDialog
      title="Mail the candidate a link?"
      submitLabel="Send link"
      onClose={onClose}
      onConfirm={() => resend.run({ assessmentId: assessment.id })}
    >
      {assessment.inviteSentAt
        ? 'Their old link stops working. What they have written so far is kept.'
        : 'They can start as soon as they have it.'}
    </ConfirmDialog>
  );
}

export function CancelDialog({ assessment, onClose }: Props): ReactNode {
  const form = useForm({ initialValues: { reason: '', notifyCandidate: true } });
  const cancel = useAction(CancelAssessmentDocument, {
    form,
    success: 'The assessment is cancelled.',
  });

  return (
    <FormDialog
      title="Cancel this assessment?"
      submitLabel="Cancel assessment"
      isDestructive
      form={form}
      onClose={onClose}
      onSubmit={(values) => cancel.run({ assessmentId: assessment.id, ...values })}
    >
      <Textarea
        label="Reason"
        description="For the team. The candidate does not see it."
        data-autofocus
        autosize
        minRows={2}
        {...form.getInputProps('reason')}
      />
      {assessment.inviteSentAt && !assessment.submittedAt && (
        <Checkbox
          label="Tell the candidate by mail"
          {...form.getInputProps('notifyCandidate', { type: 'checkbox' })}
        />
      )}
    </FormDialog>
  );
}
