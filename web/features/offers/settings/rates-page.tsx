import { Button, SimpleGrid, TextInput } from '@mantine/core';
import { isNotEmpty, useForm } from '@mantine/form';
import { IconArrowsExchange } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import {
  AddButton,
  type Column,
  ConfirmDialog,
  CurrencyPicker,
  DataTable,
  dayAt,
  EmptyState,
  formatDate,
  FormDialog,
  Page,
  PageHeader,
  useAction,
  usePagedList,
} from '../../../kit/index.ts';
import {
  type ExchangeRateFragment,
  ExchangeRatesDocument,
  RemoveExchangeRateDocument,
  SetExchangeRateDocument,
} from './settings.generated.ts';

export default function RatesPage(): ReactNode {
  const list = usePagedList(ExchangeRatesDocument, {}, (data) => data.exchangeRates);
  const [edited, setEdited] = useState<ExchangeRateFragment | 'new' | null>(null);
  const [removed, setRemoved] = useState<string | null>(null);
  const remove = useAction(RemoveExchangeRateDocument, { success: 'The rate is removed.' });

  const columns: Column<ExchangeRateFragment>[] = [
    { header: 'Rate', cell: ({ fromCode, toCode, rate }) => `1 ${fromCode} = ${rate} ${toCode}` },
    { header: 'From', cell: ({ asOfDate }) => formatDate(asOfDate) },
    {
      header: 'Remove',
      isHeaderHidden: true,
      align: 'right',
      cell: ({ id }) => (
        <Button size="compact-xs" variant="subtle" color="gray" onClick={() => setRemoved(id)}>
          Remove
        </Button>
      ),
    },
  ];

  return (
    <Page width="narrow">
      <PageHeader
        title="Exchange rates"
        description="An offer takes the latest rate when it is drafted, and keeps it."
        actions={<AddButton onClick={() => setEdited('new')}>Add a rate</AddButton>}
      />
      <DataTable
        label="Exchange rates"
        columns={columns}
        list={list}
        onOpen={setEdited}
        empty={
          <EmptyState
            icon={IconArrowsExchange}
            title="No rates yet"
            description="One is needed when an offer mixes currencies, or is in another than its job’s range."
          />
        }
      />
      {edited && (
        <RateDialog rate={edited === 'new' ? null : edited} onClose={() => setEdited(null)} />
      )}
      {removed && (
        <ConfirmDialog
          title="Remove this rate?"
          submitLabel="Remove rate"
          isDestructive
          onClose={() => setRemoved(null)}
          onConfirm={() => remove.run({ exchangeRateId: removed })}
        >
          Offers that were drafted with it keep it.
        </ConfirmDialog>
      )}
    </Page>
  );
}

function RateDialog({
  rate,
  onClose,
}: {
  rate: ExchangeRateFragment | null;
  onClose: () => void;
}): ReactNode {
  const required = isNotEmpty('This is required.');
  const [today] = useState(() => dayAt(Date.now()));
  const form = useForm({
    initialValues: {
      fromCode: rate?.fromCode ?? '',
      toCode: rate?.toCode ?? '',
      rate: rate?.rate ?? '',
      asOfDate: rate?.asOfDate ?? today,
    },
    validate: { fromCode: required, toCode: required, asOfDate: required },
  });
  const save = useAction(SetExchangeRateDocument, { form, success: 'The rate is saved.' });

  return (
    <FormDialog
      title={rate ? 'Edit rate' : 'Add a rate'}
      submitLabel="Save rate"
      form={form}
      onClose={onClose}
      onSubmit={save.run}
    >
      <SimpleGrid cols={3} spacing="xs">
        <CurrencyPicker
          label="One unit of"
          readOnly={rate !== null}
          {...form.getInputProps('fromCode')}
        />
        <TextInput label="Buys" inputMode="decimal" {...form.getInputProps('rate')} />
        <CurrencyPicker
          label="Units of"
          readOnly={rate !== null}
          {...form.getInputProps('toCode')}
        />
      </SimpleGrid>
      <TextInput
        type="date"
        label="From"
        description="It holds in both directions, until a later day’s rate."
        {...form.getInputProps('asOfDate')}
      />
    </FormDialog>
  );
}
