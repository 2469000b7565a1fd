import { useQuery } from '@apollo/client/react';
import { Alert, Button, Stack, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import {
  ConfirmDialog,
  formatDateTime,
  PageHeader,
  QueryState,
  Section,
  useAction,
  useBackgroundWork,
  useViewer,
} from '../../../kit/index.ts';
import { Evaluations } from '../fairness/evaluations.tsx';
import {
  ActivateConfigVersionDocument,
  ConfigVersionDocument,
} from './configurations.generated.ts';
import { DryRun } from './dry-run.tsx';
import { NewVersion } from './new-version.tsx';
import { SettingsTable } from './settings-table.tsx';
import { StateBadge } from './state-badge.tsx';

export function VersionView({ id }: { id: string }): ReactNode {
  const canConfigure = useViewer().can('scoring.configure');
  const query = useQuery(ConfigVersionDocument, { variables: { id } });
  const activate = useAction(ActivateConfigVersionDocument, { success: 'The version is active.' });
  const rescoring = useBackgroundWork('Scoring open jobs again');
  const [isConfirming, { open, close }] = useDisclosure();

  const version = query.data?.scoringConfigVersion;
  if (!version) return <QueryState query={query} what="version" />;
  const { config, activationBlocker } = version;
  const mayActivate = canConfigure && version.state !== 'ACTIVE';

  async function confirm(): Promise<unknown> {
    const result = await activate.run({ scoringConfigVersionId: id });
    rescoring.follow(result?.scoringConfigVersionActivate.asyncJob);
    return result;
  }

  return (
    <>
      <PageHeader
        parents={[{ label: 'Scoring', to: '/settings/scoring' }]}
        title={`${config.name}, version ${version.versionNo}`}
        badge={<StateBadge state={version.state} />}
        description={version.changeReason}
        actions={
          <>
            {canConfigure && <NewVersion config={config} from={version} />}
            {mayActivate && (
              <Button disabled={activationBlocker !== null} onClick={open}>
                Activate
              </Button>
            )}
          </>
        }
      />

      <Stack gap="xl" mt="md">
        {rescoring.progress}
        {mayActivate && activationBlocker && (
          <Alert color="yellow" p="sm">
            This version cannot be activated yet. {activationBlocker}
          </Alert>
        )}
        {mayActivate && <DryRun versionId={id} run={version.dryRun} />}
        {version.evaluations && <Evaluations versionId={id} evaluations={version.evaluations} />}

        <Section title="Settings">
          <SettingsTable settings={version} active={config.activeVersion} />
          {version.activations.map(({ id: key, createdAt, activatedBy }) => (
            <Text key={key} c="dimmed" size="xs">
              Activated by {activatedBy?.displayName ?? 'TalentFlow'} on {formatDateTime(createdAt)}
              .
            </Text>
          ))}
        </Section>
      </Stack>

      {isConfirming && (
        <ConfirmDialog
          title={`Activate version ${version.versionNo}?`}
          submitLabel="Activate and score again"
          onClose={close}
          onConfirm={confirm}
        >
          Active applications to every open job that uses {config.name} get a new score. Earlier
          scores are kept, and nobody changes stage.
        </ConfirmDialog>
      )}
    </>
  );
}
