import { useQuery } from '@apollo/client/react';
import { Text, Textarea, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import {
  AddButton,
  type Column,
  DataTable,
  FormDialog,
  Page,
  PageHeader,
  QueryState,
  useAction,
} from '../../../kit/index.ts';
import {
  type OfferTemplateFragment,
  OfferTemplatesDocument,
  SaveOfferTemplateDocument,
} from './settings.generated.ts';

const PLACEHOLDERS = [
  'candidate.name',
  'job.title',
  'company.name',
  'offer.salary',
  'offer.start_date',
  'offer.expiry',
];

const columns: Column<OfferTemplateFragment>[] = [
  { header: 'Name', cell: ({ name }) => name },
  { header: 'Version', align: 'right', cell: ({ versionNo }) => versionNo },
];

type Draft = Pick<OfferTemplateFragment, 'name' | 'body'> & { versionNo?: number };

export default function TemplatesPage(): ReactNode {
  const query = useQuery(OfferTemplatesDocument);
  const [edited, setEdited] = useState<Draft | null>(null);
  const rows = query.data?.offerTemplates;

  return (
    <Page width="narrow">
      <PageHeader
        title="Offer letters"
        description="The words around an offer’s terms. A change leaves letters already made as they are."
        actions={
          <AddButton onClick={() => setEdited({ name: '', body: rows?.[0]?.body ?? '' })}>
            New template
          </AddButton>
        }
      />
      {rows ? (
        <DataTable
          label="Letter templates"
          columns={columns}
          list={{ rows }}
          onOpen={setEdited}
          empty={null}
        />
      ) : (
        <QueryState query={query} />
      )}
      {edited && <TemplateDialog draft={edited} onClose={() => setEdited(null)} />}
    </Page>
  );
}

function TemplateDialog({ draft, onClose }: { draft: Draft; onClose: () => void }): ReactNode {
  const { name, body, versionNo: expectedVersion } = draft;
  const form = useForm({ initialValues: { name, body } });
  const save = useAction(SaveOfferTemplateDocument, { form, success: 'The template is saved.' });

  return (
    <FormDialog
      title={name || 'New template'}
      submitLabel="Save template"
      size="xl"
      form={form}
      onClose={onClose}
      onSubmit={(values) => save.run({ ...values, expectedVersion })}
    >
      {!name && <TextInput label="Name" data-autofocus {...form.getInputProps('name')} />}
      <Textarea label="Letter" dir="auto" autosize minRows={12} {...form.getInputProps('body')} />
      <Text c="dimmed" size="xs">
        {'{{terms}}'}, on a line of its own, stands for the table of terms. You can also use{' '}
        {PLACEHOLDERS.map((one) => `{{${one}}}`).join(', ')}.
      </Text>
    </FormDialog>
  );
}
