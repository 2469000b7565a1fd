import { Stack, Text, TextInput } from '@mantine/core';
import { useForm } from '@mantine/form';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import {
  AddButton,
  type Column,
  DataTable,
  ErrorState,
  FormDialog,
  LoadingState,
  LoadMore,
  PageHeader,
  RelativeTime,
  Section,
  useAction,
  usePagedList,
  useViewer,
} from '../../../kit/index.ts';
import {
  type ConfigVersionEntryFragment,
  CreateScoringConfigDocument,
  ScoringConfigsDocument,
} from './configurations.generated.ts';
import { NewVersion } from './new-version.tsx';
import { StateBadge } from './state-badge.tsx';

const COLUMNS: Column<ConfigVersionEntryFragment>[] = [
  { header: 'Version', width: 110, cell: ({ versionNo }) => `Version ${versionNo}` },
  { header: 'State', width: 100, cell: ({ state }) => <StateBadge state={state} /> },
  { header: 'Why', cell: ({ changeReason }) => <Text lineClamp={2}>{changeReason}</Text> },
  {
    header: 'By',
    width: 160,
    isSecondary: true,
    cell: ({ createdBy }) => createdBy?.displayName ?? 'TalentFlow',
  },
  {
    header: 'Saved',
    width: 130,
    isSecondary: true,
    cell: ({ createdAt }) => <RelativeTime value={createdAt} />,
  },
];

export function ConfigList(): ReactNode {
  const canConfigure = useViewer().can('scoring.configure');
  const list = usePagedList(ScoringConfigsDocument, {}, (data) => data.scoringConfigs);
  const [isCreating, { open, close }] = useDisclosure();
  const standard = list.rows[0]?.versions.find(({ state }) => state === 'ACTIVE');

  return (
    <>
      <PageHeader
        title="Scoring"
        description="How CVs are weighed against jobs. A version must pass a fairness evaluation before it is used."
        actions={
          canConfigure && (
            <AddButton variant="default" onClick={open}>
              New configuration
            </AddButton>
          )
        }
      />
      {list.isLoading && <LoadingState />}
      {list.error ? <ErrorState error={list.error} onRetry={list.refetch} /> : null}

      <Stack gap="xl" mt="md">
        {list.rows.map((config) => {
          const from = config.versions[0] ?? standard;
          return (
            <Section
              key={config.id}
              title={config.name}
              description={
                config.isDefault
                  ? 'The default: it scores every job that has no other.'
                  : 'Choose it on a job’s Scores tab once a version is active.'
              }
              actions={canConfigure && from && <NewVersion config={config} from={from} />}
            >
              <DataTable
                label={`Versions of ${config.name}`}
                columns={COLUMNS}
                list={{ rows: config.versions }}
                rowLink={({ id }) => `/settings/scoring?version=${id}`}
                empty={<Text c="dimmed">No versions yet.</Text>}
              />
            </Section>
          );
        })}
      </Stack>
      <LoadMore list={list} />
      {isCreating && <NewConfigDialog onClose={close} />}
    </>
  );
}

function NewConfigDialog({ onClose }: { onClose: () => void }): ReactNode {
  const form = useForm({ initialValues: { name: '' } });
  const create = useAction(CreateScoringConfigDocument, { form });

  return (
    <FormDialog
      title="New configuration"
      submitLabel="Create configuration"
      form={form}
      onClose={onClose}
      onSubmit={create.run}
    >
      <TextInput
        label="Name"
        placeholder="Graduate roles"
        data-autofocus
        {...form.getInputProps('name')}
      />
    </FormDialog>
  );
}
