import { useQuery } from '@apollo/client/react';
import { NumberInput, SimpleGrid, Text } from '@mantine/core';
import { useForm } from '@mantine/form';
import { type ReactNode, useState } from 'react';
import {
  AddButton,
  type Column,
  DataTable,
  formatDate,
  FormDialog,
  Page,
  PageHeader,
  QueryState,
  useAction,
} from '../../../kit/index.ts';
import { SIGNALS } from '../words.ts';
import {
  CreateDuplicateConfigDocument,
  type DuplicateConfigFragment as Config,
  DuplicateSettingsDocument,
} from './settings.generated.ts';

function weightsOf({ weights }: Config): string {
  const changed = weights.filter(({ weight }) => weight !== 1);
  return (
    changed.map(({ signal, weight }) => `${SIGNALS[signal]} × ${weight}`).join(', ') || 'Default'
  );
}

const columns: Column<Config>[] = [
  { header: 'Version', cell: (row) => row.versionNo },
  { header: 'Suspected from', cell: (row) => `${Math.round(row.threshold * 100)}%` },
  { header: 'Weights', cell: weightsOf },
  { header: 'By', isSecondary: true, cell: (row) => row.createdBy?.displayName ?? 'TalentFlow' },
  { header: 'Since', isSecondary: true, align: 'right', cell: (row) => formatDate(row.createdAt) },
];

export default function SettingsPage(): ReactNode {
  const query = useQuery(DuplicateSettingsDocument);
  const [isEditing, setIsEditing] = useState(false);
  const rows = query.data?.duplicateConfigs;

  return (
    <Page>
      <PageHeader
        title="Duplicate detection"
        description="The newest version is in force. Pairs already found change at the next scan."
        actions={rows && <AddButton onClick={() => setIsEditing(true)}>New version</AddButton>}
      />
      {rows ? (
        <DataTable label="Versions" columns={columns} list={{ rows }} empty={null} />
      ) : (
        <QueryState query={query} />
      )}
      {isEditing && rows?.[0] && (
        <VersionDialog from={rows[0]} onClose={() => setIsEditing(false)} />
      )}
    </Page>
  );
}

function VersionDialog({ from, onClose }: { from: Config; onClose: () => void }): ReactNode {
  const form = useForm({
    initialValues: {
      threshold: Math.round(from.threshold * 100),
      weights: from.weights.map(({ signal, weight }) => ({ signal, weight })),
    },
  });
  const create = useAction(CreateDuplicateConfigDocument, {
    form,
    success: 'The new version is in force',
  });

  // An emptied number field holds a string.
  const save = ({ threshold, weights }: typeof form.values): Promise<unknown> =>
    create.run({
      threshold: threshold / 100,
      weights: weights.map(({ signal, weight }) => ({ signal, weight: Number(weight) })),
    });

  return (
    <FormDialog
      title="New version"
      submitLabel="Put in force"
      size="lg"
      form={form}
      onSubmit={save}
      onClose={onClose}
    >
      <NumberInput
        label="Suspect a pair from"
        description="Higher finds fewer pairs, and fewer false ones."
        suffix="%"
        min={10}
        max={99}
        {...form.getInputProps('threshold')}
      />
      <Text c="dimmed">
        A weight multiplies a signal’s evidence: 0 ignores it, and 1 is the default.
      </Text>
      <SimpleGrid cols={3}>
        {from.weights.map(({ signal }, index) => (
          <NumberInput
            key={signal}
            label={SIGNALS[signal]}
            min={0}
            max={2}
            step={0.1}
            decimalScale={2}
            {...form.getInputProps(`weights.${index}.weight`)}
          />
        ))}
      </SimpleGrid>
    </FormDialog>
  );
}
