import { Alert, Anchor, Badge, Select, Switch, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { type Column, DataTable, useAction, useViewer } from '../../../kit/index.ts';
import {
  type AiCapabilityEntryFragment as Capability,
  type AiProviderEntryFragment,
  UpdateAiCapabilityDocument,
  type UpdateAiCapabilityMutationVariables,
} from './studio.generated.ts';

const STATES = {
  AVAILABLE: { label: 'Available', color: 'green' },
  SWITCHED_OFF: { label: 'Off', color: 'gray' },
  NO_MODEL: { label: 'No model', color: 'gray' },
  PROVIDER_DOWN: { label: 'Provider down', color: 'red' },
  BUDGET_SPENT: { label: 'Budget spent', color: 'orange' },
};

function Availability({ availability, needsModel, isEnabled }: Capability): ReactNode {
  const { label, color } = STATES[availability];

  return (
    <>
      <Badge color={color}>{label}</Badge>
      {!needsModel && isEnabled && availability !== 'AVAILABLE' && (
        <Text c="dimmed" size="xs" mt={2}>
          Answers set questions
        </Text>
      )}
    </>
  );
}

interface Props {
  capabilities: Capability[];
  providers: AiProviderEntryFragment[];
}

export function Capabilities({ capabilities, providers }: Props): ReactNode {
  const canConfigure = useViewer().can('ai.configure');
  const update = useAction(UpdateAiCapabilityDocument, { success: 'Saved' });

  const change = (
    { id, version }: Capability,
    changes: Partial<UpdateAiCapabilityMutationVariables['input']>,
  ): void => void update.run({ aiCapabilityId: id, expectedVersion: version, ...changes });

  const choices = new Map(
    providers.flatMap(({ id, models }) =>
      models.map(({ name }) => [`${id} ${name}`, { providerId: id, name }]),
    ),
  );
  const options = providers.map(({ id, name: group, models }) => ({
    group,
    items: models.map(({ name }) => ({ value: `${id} ${name}`, label: name })),
  }));

  const columns: Column<Capability>[] = [
    {
      header: 'Capability',
      cell: ({ label, description }) => (
        <div style={{ paddingBlock: 6, whiteSpace: 'normal' }}>
          <Text fw={500}>{label}</Text>
          <Text c="dimmed" size="xs">
            {description}
          </Text>
        </div>
      ),
    },
    { header: 'Status', width: 150, cell: (row) => <Availability {...row} /> },
    {
      header: 'Model',
      width: 210,
      cell: (row) =>
        canConfigure && providers.length > 0 ? (
          <Select
            aria-label={`Model for ${row.label}`}
            placeholder="None"
            clearable
            clearButtonProps={{ 'aria-label': 'Use no model' }}
            allowDeselect={false}
            data={options}
            value={row.provider ? `${row.provider.id} ${row.model}` : null}
            onChange={(value) => change(row, { model: choices.get(value ?? '') ?? null })}
          />
        ) : (
          (row.model ?? <Text c="dimmed">None</Text>)
        ),
    },
    {
      header: 'Prompt',
      width: 90,
      isSecondary: true,
      cell: ({ key, promptVersion }) => (
        <Anchor component={Link} to={`/settings/ai?tab=prompts&capability=${key}`}>
          Version {promptVersion.versionNo}
        </Anchor>
      ),
    },
    {
      header: 'On',
      width: 60,
      cell: (row) => (
        <Switch
          aria-label={`${row.label} is on`}
          checked={row.isEnabled}
          disabled={!canConfigure}
          onChange={() => change(row, { isEnabled: !row.isEnabled })}
        />
      ),
    },
  ];

  return (
    <>
      {providers.length === 0 && (
        <Alert color="gray" p="sm" mb="sm">
          No provider is set up, so nothing leaves this server.{' '}
          {canConfigure && (
            <Anchor component={Link} to="/settings/ai?tab=providers" c="inherit" underline="always">
              Add one
            </Anchor>
          )}
        </Alert>
      )}
      <DataTable
        label="Capabilities"
        columns={columns}
        list={{ rows: capabilities }}
        empty={null}
      />
    </>
  );
}
