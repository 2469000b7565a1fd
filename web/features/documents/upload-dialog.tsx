import { FileInput, TextInput } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { FormDialog, ReferencePicker, toFailure, uploadFile, useAction } from '../../kit/index.ts';
import { FileDocumentDocument } from './documents.generated.ts';

interface Props {
  place:
    | { candidateId: string }
    | { offerId: string }
    | { intakeId: string }
    | { replacesDocumentId: string };
  /** The type that is chosen at first. */
  typeKey?: string;
  onClose: () => void;
}

interface Values {
  file: File | null;
  typeKey: string;
  label: string;
}

export function UploadDialog({ place, typeKey = 'cv', onClose }: Props): ReactNode {
  const form = useForm<Values>({
    initialValues: { file: null, typeKey, label: '' },
    validate: { file: isNotEmpty('Choose a file.') },
  });
  const save = useAction(FileDocumentDocument, {
    form,
    fieldFor: (path) => path.replace('uploadId', 'file'),
  });
  const isNew = !('replacesDocumentId' in place);

  async function submit({ file, ...values }: Values): Promise<unknown> {
    try {
      return file && (await save.run({ ...place, ...values, uploadId: await uploadFile(file) }));
    } catch (error) {
      form.setFieldError('file', toFailure(error).message);
      return null;
    }
  }

  return (
    <FormDialog
      title={isNew ? 'Add a document' : 'Add a new version'}
      submitLabel="Upload"
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <FileInput label="File" placeholder="Choose a file" {...form.getInputProps('file')} />
      {isNew && (
        <ReferencePicker
          vocabulary="document_type"
          label="Type"
          description={'intakeId' in place && 'A CV is read in place of the one that came.'}
          {...form.getInputProps('typeKey')}
        />
      )}
      <TextInput label="Label" placeholder="Optional" {...form.getInputProps('label')} />
    </FormDialog>
  );
}
