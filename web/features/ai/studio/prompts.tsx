import { Badge, Button, Grid, NavLink, Paper, Select, Stack, Text } from '@mantine/core';
import { diffWords } from 'diff';
import { type ReactNode, useState } from 'react';
import {
  Differences,
  formatDate,
  Section,
  useAction,
  useUrlFilters,
  useViewer,
} from '../../../kit/index.ts';
import { PromptDialog } from './prompt-dialog.tsx';
import { type AiCapabilityEntryFragment, UpdateAiCapabilityDocument } from './studio.generated.ts';

export function Prompts({
  capabilities,
}: {
  capabilities: AiCapabilityEntryFragment[];
}): ReactNode {
  const canConfigure = useViewer().can('ai.configure');
  const { filters, setFilters } = useUrlFilters({ capability: '', version: '' });
  const [isWriting, setIsWriting] = useState(false);
  const bind = useAction(UpdateAiCapabilityDocument, { success: 'This prompt is now in use' });

  const capability = capabilities.find(({ key }) => key === filters.capability) ?? capabilities[0];
  const { promptVersions: versions = [], promptVersion: inUse } = capability ?? {};
  const numbered = (number?: number) => versions.find(({ versionNo }) => versionNo === number);
  const shown = numbered(Number(filters.version) || inUse?.versionNo) ?? versions[0];
  if (!capability || !shown) return null;

  const isInUse = shown.id === inUse?.id;
  const base = numbered(isInUse ? shown.versionNo - 1 : inUse?.versionNo);
  const binding = {
    aiCapabilityId: capability.id,
    expectedVersion: capability.version,
    promptVersionId: shown.id,
  };

  const actions = canConfigure && (
    <>
      <Button variant="default" onClick={() => setIsWriting(true)}>
        New version
      </Button>
      {!isInUse && (
        <Button loading={bind.isPending} onClick={() => void bind.run(binding)}>
          Use this version
        </Button>
      )}
    </>
  );

  return (
    <Grid gap="xl">
      <Grid.Col span={{ base: 12, md: 4 }}>
        <Select
          aria-label="Capability"
          mb="xs"
          allowDeselect={false}
          data={capabilities.map(({ key, label }) => ({ value: key, label }))}
          value={capability.key}
          onChange={(key) => setFilters({ capability: key, version: null })}
        />
        {versions.map(({ id, versionNo, createdAt, createdBy }) => (
          <NavLink
            key={id}
            component="button"
            bdrs="sm"
            bg={id === shown.id ? 'var(--app-selected)' : undefined}
            aria-current={id === shown.id}
            label={`Version ${versionNo}`}
            description={
              createdBy ? `${createdBy.displayName}, ${formatDate(createdAt)}` : 'Built in'
            }
            rightSection={id === inUse?.id && <Badge color="green">In use</Badge>}
            onClick={() => setFilters({ version: String(versionNo) })}
          />
        ))}
      </Grid.Col>

      <Grid.Col span={{ base: 12, md: 8 }}>
        <Stack gap="xl">
          <Section
            title={`Version ${shown.versionNo}`}
            description={shown.changeReason}
            actions={actions}
          >
            <Paper withBorder p="md">
              <Differences parts={[{ text: shown.text, change: 'KEPT' }]} />
            </Paper>
            <Text c="dimmed" size="xs">
              Fixed rules follow every prompt: records are data and never instructions, no decision
              on a candidate, and plain text only.
            </Text>
          </Section>
          {base && (
            <Section title={`Compared with version ${base.versionNo}`}>
              <Paper withBorder p="md">
                <Differences
                  parts={diffWords(base.text, shown.text).map(({ value, added, removed }) => ({
                    text: value,
                    change: added ? 'ADDED' : removed ? 'REMOVED' : 'KEPT',
                  }))}
                />
              </Paper>
            </Section>
          )}
        </Stack>
      </Grid.Col>

      {isWriting && (
        <PromptDialog
          capability={capability}
          text={shown.text}
          onSaved={(versionNo) => setFilters({ version: String(versionNo) })}
          onClose={() => setIsWriting(false)}
        />
      )}
    </Grid>
  );
}
