import { Button, FileInput, Text, TextInput } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import {
  FormDialog,
  plural,
  toFailure,
  uploadFile,
  useAction,
  useGo,
  useViewer,
} from '../../../kit/index.ts';
import { SendBulkMessageDocument } from './compose.generated.ts';
import { DraftFields } from './draft-fields.tsx';
import { fieldFor, inputOf, useDraft } from './draft.ts';

const MOST_AT_ONCE = 50;

interface Props {
  applicationIds: string[];
}

export default function BulkButton({ applicationIds }: Props): ReactNode {
  const [isOpen, setIsOpen] = useState(false);

  return (
    <>
      <Button
        variant="default"
        disabled={applicationIds.length > MOST_AT_ONCE}
        onClick={() => setIsOpen(true)}
      >
        Message
      </Button>
      {isOpen && <BulkDialog applicationIds={applicationIds} onClose={() => setIsOpen(false)} />}
    </>
  );
}

function BulkDialog({ applicationIds, onClose }: Props & { onClose: () => void }): ReactNode {
  const form = useDraft();
  const [name, setName] = useState('');
  const [isNameMissing, setIsNameMissing] = useState(false);
  const [files, setFiles] = useState<File[]>([]);
  const [fileProblem, setFileProblem] = useState<string | null>(null);
  const send = useAction(SendBulkMessageDocument, { form, fieldFor, refetch: false });
  const { can } = useViewer();
  const go = useGo();

  async function submit(): Promise<unknown> {
    setIsNameMissing(!name.trim());
    if (!name.trim()) return null;

    const uploadIds = [];
    for (const file of files) {
      try {
        uploadIds.push(await uploadFile(file));
      } catch (error) {
        return setFileProblem(`${file.name}: ${toFailure(error).message}`);
      }
    }

    const sent = await send.run({ name, applicationIds, uploadIds, ...inputOf(form.values) });
    if (sent) go(`/messages?batch=${sent.messageSendBulk.batch?.id}`);
    return sent;
  }

  return (
    <FormDialog
      title={`Write to ${plural(applicationIds.length, 'applicant')}`}
      submitLabel={`${form.values.sendAt === null ? 'Send' : 'Schedule'} ${plural(applicationIds.length, 'message')}`}
      size="lg"
      form={form}
      onSubmit={submit}
      onClose={onClose}
    >
      <Text c="dimmed">
        Each gets a message of their own, with a link to unsubscribe. The preview shows the first.
        Anyone who may not be contacted is left out, and listed afterwards.
      </Text>
      <TextInput
        label="Name of this send"
        description="For the log. Candidates never see it."
        data-autofocus
        maxLength={120}
        value={name}
        error={isNameMissing && !name.trim() && 'Give it a name.'}
        onChange={({ currentTarget }) => setName(currentTarget.value)}
      />
      <DraftFields form={form} applicationId={applicationIds[0]}>
        {can('document.upload') && (
          <FileInput
            label="Attachments"
            description="Everyone gets them, and they are filed among each one’s documents."
            placeholder="Optional"
            multiple
            clearable
            clearButtonProps={{ 'aria-label': 'Remove the attachments' }}
            value={files}
            error={fileProblem}
            onChange={(chosen) => {
              setFiles(chosen);
              setFileProblem(null);
            }}
          />
        )}
      </DraftFields>
    </FormDialog>
  );
}
