import { useQuery } from '@apollo/client/react';
import { ActionIcon, Group, Text } from '@mantine/core';
import { IconTrash } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import {
  AddButton,
  type Column,
  DataTable,
  OrderButtons,
  Page,
  PageHeader,
  useAction,
} from '../../../kit/index.ts';
import { StageBadge } from '../badges.tsx';
import { DeleteStageDialog } from './delete-stage-dialog.tsx';
import {
  type CatalogueStageFragment,
  StageCatalogueDocument,
  UpdateStageDocument,
} from './pipeline.generated.ts';
import { StageDialog } from './stage-dialog.tsx';

export default function StagesPage(): ReactNode {
  const { data, loading, error } = useQuery(StageCatalogueDocument);
  const update = useAction(UpdateStageDocument);
  const [editing, setEditing] = useState<{ stage?: CatalogueStageFragment } | null>(null);
  const [deleting, setDeleting] = useState<CatalogueStageFragment | null>(null);
  const rows = data?.stages ?? [];

  const columns: Column<CatalogueStageFragment>[] = [
    { header: 'Stage', cell: (stage) => <StageBadge stage={stage} /> },
    {
      header: 'Job family',
      cell: ({ jobFamily }) => jobFamily?.label ?? <Text c="dimmed">Any</Text>,
    },
    {
      header: 'Use',
      cell: ({ isActive, isTerminal }) => (
        <Text c="dimmed">
          {[isTerminal && 'Hires', !isActive && 'Retired'].filter(Boolean).join(' · ')}
        </Text>
      ),
    },
    {
      header: 'Actions',
      isHeaderHidden: true,
      cell: (stage) => (
        <Group gap={0} justify="flex-end">
          <OrderButtons
            name={stage.label}
            index={rows.indexOf(stage)}
            count={rows.length}
            onMove={(index) =>
              void update.run({
                stageId: stage.id,
                expectedVersion: stage.version,
                orderIndex: index + 1,
              })
            }
          />
          <ActionIcon aria-label={`Delete ${stage.label}`} onClick={() => setDeleting(stage)}>
            <IconTrash size={16} aria-hidden />
          </ActionIcon>
        </Group>
      ),
    },
  ];

  return (
    <Page width="narrow">
      <PageHeader
        title="Stages"
        description="What pipelines are made of. Rejection and withdrawal are not stages."
        actions={<AddButton onClick={() => setEditing({})}>New stage</AddButton>}
      />
      <DataTable
        label="Stages"
        columns={columns}
        list={{ rows, isLoading: loading && !data, error }}
        empty={null}
        onOpen={(stage) => setEditing({ stage })}
      />
      {editing && (
        <StageDialog
          {...editing}
          keys={rows.map(({ key }) => key)}
          onClose={() => setEditing(null)}
        />
      )}
      {deleting && <DeleteStageDialog stage={deleting} onClose={() => setDeleting(null)} />}
    </Page>
  );
}
