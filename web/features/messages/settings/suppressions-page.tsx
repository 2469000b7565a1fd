import { Button, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { IconMailOff } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import {
  AddButton,
  type Column,
  DataTable,
  EmptyState,
  FilterBar,
  FormDialog,
  Page,
  PageHeader,
  RelativeTime,
  SearchInput,
  useAction,
  usePagedList,
  useUrlFilters,
} from '../../../kit/index.ts';
import {
  AddSuppressionDocument,
  RemoveSuppressionDocument,
  type SuppressionFragment,
  SuppressionsDocument,
} from './settings.generated.ts';

const REASONS = {
  ADDED: 'Added',
  UNSUBSCRIBED: 'Unsubscribed',
  BOUNCED: 'Mail bounced',
  COMPLAINED: 'Reported a message as spam',
};

export default function SuppressionsPage(): ReactNode {
  const { filters, bind } = useUrlFilters({ q: '' });
  const list = usePagedList(SuppressionsDocument, filters, (data) => data.suppressions);
  const [isAdding, setIsAdding] = useState(false);
  const [removing, setRemoving] = useState<SuppressionFragment | null>(null);

  const columns: Column<SuppressionFragment>[] = [
    { header: 'Address', cell: ({ address }) => address },
    {
      header: 'Why',
      cell: ({ reason, addedBy, note }) => (
        <>
          {reason === 'ADDED' && addedBy ? `Added by ${addedBy.displayName}` : REASONS[reason]}
          <Text size="xs" c="dimmed">
            {note}
          </Text>
        </>
      ),
    },
    {
      header: 'Since',
      isSecondary: true,
      cell: ({ createdAt }) => <RelativeTime value={createdAt} />,
    },
    {
      header: 'Actions',
      isHeaderHidden: true,
      align: 'right',
      cell: (entry) => (
        <Button variant="subtle" color="gray" size="xs" onClick={() => setRemoving(entry)}>
          Remove
        </Button>
      ),
    },
  ];

  return (
    <Page>
      <PageHeader
        title="Do not contact"
        description="No message goes to these addresses. Unsubscribes, spam reports and dead addresses are added by themselves."
        actions={<AddButton onClick={() => setIsAdding(true)}>Add an address</AddButton>}
      />
      <FilterBar>
        <SearchInput label="Search addresses" {...bind('q')} />
      </FilterBar>
      <DataTable
        label="Addresses"
        columns={columns}
        list={list}
        empty={
          <EmptyState
            icon={IconMailOff}
            title={filters.q ? 'No address matches' : 'The list is empty'}
          />
        }
      />
      {isAdding && <AddDialog onClose={() => setIsAdding(false)} />}
      {removing && <RemoveDialog entry={removing} onClose={() => setRemoving(null)} />}
    </Page>
  );
}

function AddDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = useForm({ initialValues: { address: '', note: '' } });
  const add = useAction(AddSuppressionDocument, { form });

  return (
    <FormDialog
      title="Stop mail to an address"
      submitLabel="Add"
      form={form}
      onSubmit={add.run}
      onClose={onClose}
    >
      <TextInput
        label="E-mail address"
        type="email"
        data-autofocus
        {...form.getInputProps('address')}
      />
      <TextInput label="Note" placeholder="Optional" {...form.getInputProps('note')} />
    </FormDialog>
  );
}

function RemoveDialog({
  entry,
  onClose,
}: {
  entry: SuppressionFragment;
  onClose: () => void;
}): ReactNode {
  const form = useForm({ initialValues: { reason: '' } });
  const remove = useAction(RemoveSuppressionDocument, { form });

  return (
    <FormDialog
      title={`Allow mail to ${entry.address}`}
      submitLabel="Remove from the list"
      form={form}
      onSubmit={({ reason }) => remove.run({ suppressionId: entry.id, reason })}
      onClose={onClose}
    >
      <Text>
        If they asked for mail to stop, do this only because they have asked for it again.
      </Text>
      <TextInput label="Reason" data-autofocus {...form.getInputProps('reason')} />
    </FormDialog>
  );
}
