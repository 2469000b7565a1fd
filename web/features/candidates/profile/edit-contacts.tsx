import { ActionIcon, Badge, Button, Group, Modal, Stack, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { IconX } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { useAction } from '../../../kit/index.ts';
import {
  CandidateAddLinkDocument,
  CandidateAddPhoneDocument,
  CandidateRemoveEntryDocument,
  CandidateSaveEmailDocument,
} from './edits.generated.ts';
import type { CandidateFieldsFragment } from './profile.generated.ts';

interface Props {
  candidate: CandidateFieldsFragment;
  onClose: () => void;
}

const FIELDS = ['address', 'number', 'url'] as const;
type Field = (typeof FIELDS)[number];

/** Each change is saved as it is made, and Done adds what is still typed. */
export function EditContacts({ candidate, onClose }: Props): ReactNode {
  const candidateId = candidate.id;
  const form = useForm({ initialValues: { address: '', number: '', url: '' } });
  const saveEmail = useAction(CandidateSaveEmailDocument, { form });
  const addPhone = useAction(CandidateAddPhoneDocument, { form });
  const addLink = useAction(CandidateAddLinkDocument, { form });
  const remove = useAction(CandidateRemoveEntryDocument);

  const savers: Record<Field, (value: string) => Promise<unknown>> = {
    address: (address) => saveEmail.run({ candidateId, address }),
    number: (number) => addPhone.run({ candidateId, number }),
    url: (url) => addLink.run({ candidateId, url }),
  };

  async function add(field: Field): Promise<boolean> {
    const isAdded = Boolean(await savers[field](form.values[field]));
    if (isAdded) form.setFieldValue(field, '');
    return isAdded;
  }

  async function finish(): Promise<void> {
    for (const field of FIELDS) {
      if (form.values[field].trim() && !(await add(field))) return;
    }
    onClose();
  }

  const entry = (entryId: string, text: string, extra?: ReactNode): ReactNode => (
    <Group key={entryId} gap="xs" wrap="nowrap">
      <Text truncate flex={1}>
        {text}
      </Text>
      {extra}
      <ActionIcon
        variant="subtle"
        color="gray"
        size="sm"
        aria-label={`Remove ${text}`}
        onClick={() => void remove.run({ candidateId, entryId })}
      >
        <IconX size={14} aria-hidden />
      </ActionIcon>
    </Group>
  );

  const adder = (field: Field, what: string): ReactNode => (
    <Group
      component="form"
      gap="xs"
      align="flex-start"
      onSubmit={(event) => {
        event.preventDefault();
        void add(field);
      }}
    >
      <TextInput
        flex={1}
        aria-label={`New ${what}`}
        placeholder={`New ${what}`}
        {...form.getInputProps(field)}
      />
      <Button
        type="submit"
        variant="default"
        aria-label={`Add ${what}`}
        disabled={!form.values[field].trim()}
      >
        Add
      </Button>
    </Group>
  );

  return (
    <Modal opened title="Contact details" onClose={onClose}>
      <Stack gap="lg">
        <Stack gap={6}>
          {candidate.emails?.map(({ id: emailId, address, isPrimary }) =>
            entry(
              emailId,
              address,
              isPrimary ? (
                <Badge flex="none">Primary</Badge>
              ) : (
                <Button
                  variant="subtle"
                  color="gray"
                  size="compact-xs"
                  flex="none"
                  onClick={() =>
                    void saveEmail.run({ candidateId, emailId, address, isPrimary: true })
                  }
                >
                  Make primary
                </Button>
              ),
            ),
          )}
          {adder('address', 'e-mail address')}
        </Stack>
        <Stack gap={6}>
          {candidate.phones?.map(({ id, number }) => entry(id, number))}
          {adder('number', 'phone number')}
        </Stack>
        <Stack gap={6}>
          {candidate.links?.map(({ id, url }) => entry(id, url))}
          {adder('url', 'link')}
        </Stack>
        <Group justify="flex-end">
          <Button
            loading={saveEmail.isPending || addPhone.isPending || addLink.isPending}
            onClick={() => void finish()}
          >
            Done
          </Button>
        </Group>
      </Stack>
    </Modal>
  );
}
