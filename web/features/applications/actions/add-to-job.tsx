import { Textarea } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import {
  AddButton,
  FormDialog,
  JobPicker,
  ReferencePicker,
  useAction,
  useGo,
  useViewer,
} from '../../../kit/index.ts';
import { AddToJobDocument } from './actions.generated.ts';

const JOB_PROBLEMS = new Set(['cooling_off_active', 'active_application_exists']);

export default function AddToJob({ candidateId }: { candidateId: string }): ReactNode {
  const [isOpen, setIsOpen] = useState(false);

  return (
    <>
      <AddButton onClick={() => setIsOpen(true)}>Add to job</AddButton>
      {isOpen && <AddDialog candidateId={candidateId} onClose={() => setIsOpen(false)} />}
    </>
  );
}

function AddDialog({
  candidateId,
  onClose,
}: {
  candidateId: string;
  onClose: () => void;
}): ReactNode {
  const go = useGo();
  const canOverride = useViewer().can('application.override_cooling_off');
  const [isEarly, setIsEarly] = useState(false);
  const form = useForm({
    initialValues: { jobId: '', sourceKey: 'manual_ui', coolingOffOverrideReason: '' },
    validate: { jobId: isNotEmpty('Choose a job.') },
  });
  const add = useAction(AddToJobDocument, {
    form,
    onUserErrors([error]) {
      if (!error || !JOB_PROBLEMS.has(error.code)) return false;

      setIsEarly(error.code === 'cooling_off_active');
      form.setFieldError('jobId', error.message);
      return true;
    },
  });

  async function submit(values: typeof form.values): Promise<unknown> {
    const added = (await add.run({ ...values, candidateId }))?.applicationCreate.application;
    if (added) go(`/applications/${added.id}`);
    return added ?? null;
  }

  return (
    <FormDialog
      title="Add to job"
      submitLabel="Add"
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <JobPicker label="Job" status={['open']} data-autofocus {...form.getInputProps('jobId')} />
      <ReferencePicker
        vocabulary="source_channel"
        label="Source"
        {...form.getInputProps('sourceKey')}
      />
      {isEarly && canOverride && (
        <Textarea
          label="Reason for adding them early"
          description="It is kept with the application."
          autosize
          minRows={2}
          {...form.getInputProps('coolingOffOverrideReason')}
        />
      )}
    </FormDialog>
  );
}
