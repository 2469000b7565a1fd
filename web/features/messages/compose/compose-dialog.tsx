import { useQuery } from '@apollo/client/react';
import { MultiSelect, Select } from '@mantine/core';
import { type ReactNode, useState } from 'react';
import { FormDialog, useAction } from '../../../kit/index.ts';
import { AddresseeDocument, SendMessageDocument } from './compose.generated.ts';
import { DraftFields } from './draft-fields.tsx';
import { fieldFor, inputOf, useDraft } from './draft.ts';

export interface Topic {
  id: string;
  title: string;
  isRejected: boolean;
}

interface Props {
  candidateId: string;
  /** The applications that it can be about; the first is chosen. */
  topics: Topic[];
  /** Whether it may also be about none of them. */
  isTopicOpen?: boolean;
  answers?: { id: string; subject?: string | null };
  onClose: () => void;
}

export function ComposeDialog({
  candidateId,
  topics,
  isTopicOpen,
  answers,
  onClose,
}: Props): ReactNode {
  const candidate = useQuery(AddresseeDocument, { variables: { id: candidateId } }).data?.candidate;
  const form = useDraft(answers?.subject?.replace(/^(?:re:\s*)*/i, 'Re: ').slice(0, 200));
  const send = useAction(SendMessageDocument, { form, fieldFor });

  const [topic, setTopic] = useState(topics[0]);
  const [emailId, setEmailId] = useState<string | null>(null);
  const [documentIds, setDocumentIds] = useState<string[]>([]);

  const recipients = candidate?.recipients ?? [];
  const recipientEmailId = emailId ?? recipients.find(({ obstacle }) => !obstacle)?.emailId;
  const documents = candidate?.documents.filter(({ isQuarantined }) => !isQuarantined) ?? [];
  const about = topic ? { applicationId: topic.id } : { candidateId };

  return (
    <FormDialog
      title={`${answers ? 'Reply' : 'Write'} to ${candidate?.displayName ?? 'the candidate'}`}
      submitLabel={form.values.sendAt === null ? 'Send' : 'Schedule'}
      size="lg"
      form={form}
      onSubmit={(draft) =>
        send.run({
          ...about,
          ...inputOf(draft),
          recipientEmailId,
          documentIds,
          answersMessageId: answers?.id,
        })
      }
      onClose={onClose}
    >
      <Select
        label="To"
        allowDeselect={false}
        data={recipients.map((one) => ({
          value: one.emailId,
          label: one.address,
          disabled: !!one.obstacle,
        }))}
        value={recipientEmailId ?? null}
        onChange={setEmailId}
      />
      {isTopicOpen && topics.length > 0 && (
        <Select
          label="About"
          allowDeselect={false}
          data={[
            ...topics.map(({ id, title }) => ({ value: id, label: title })),
            { value: 'none', label: 'No application' },
          ]}
          value={topic?.id ?? 'none'}
          onChange={(chosen) => setTopic(topics.find(({ id }) => id === chosen))}
        />
      )}
      <DraftFields
        form={form}
        {...about}
        offers={({ isRejection }) => !isRejection || !!topic?.isRejected}
      >
        {documents.length > 0 && (
          <MultiSelect
            label="Attachments"
            placeholder="From the candidate’s documents"
            data={documents.map(({ id, label, filename }) => ({
              value: id,
              label: label ?? filename,
            }))}
            value={documentIds}
            onChange={setDocumentIds}
          />
        )}
      </DraftFields>
    </FormDialog>
  );
}
