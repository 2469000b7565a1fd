import { useQuery } from '@apollo/client/react';
import { Anchor, Button, Paper, SimpleGrid, Stack, Text } from '@mantine/core';
import { IconChartHistogram, IconRefresh } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import {
  BandBadge,
  EmptyState,
  Fact,
  Facts,
  formatDate,
  LockedState,
  plural,
  QueryState,
  Section,
  useBackgroundWork,
  useViewer,
} from '../../../kit/index.ts';
import { formatPoints } from '../format.ts';
import { AssignDialog, RescoreDialog } from './dialogs.tsx';
import { Histogram } from './histogram.tsx';
import { JobScoresDocument } from './scores-tab.generated.ts';

export default function ScoresTab({ jobId }: { jobId: string }): ReactNode {
  const { can } = useViewer();
  const query = useQuery(JobScoresDocument, { variables: { id: jobId } });
  const work = useBackgroundWork('Scoring', 'The scores are up to date.');
  const [dialog, setDialog] = useState<'rescore' | 'assign'>();

  const job = query.data?.job;
  if (!job) return <QueryState query={query} what="job" />;
  const { scoreDistribution: distribution, scoringAssignment: assignment } = job;
  if (!distribution) return <LockedState />;

  const shared = { jobId, onQueued: work.follow, onClose: () => setDialog(undefined) };
  const rescore = job.canRescore && (
    <Button
      variant="default"
      leftSection={<IconRefresh size={14} aria-hidden />}
      disabled={work.isRunning}
      onClick={() => setDialog('rescore')}
    >
      Score again
    </Button>
  );

  return (
    <Stack gap="xl" maw={820}>
      <Section
        title="How applicants score"
        description="Active applications, against the job’s current version."
        actions={rescore}
      >
        {work.progress}
        {distribution.median === null ? (
          <EmptyState
            icon={IconChartHistogram}
            title="No scores yet"
            description="Each application with a readable CV is scored as it arrives."
          />
        ) : (
          <>
            <SimpleGrid cols={{ base: 2, sm: 4 }} spacing="xs">
              {distribution.bands.map(({ band, count }) => (
                <Paper key={band} withBorder p="sm">
                  <BandBadge band={band} />
                  <Text fz={24} fw={600} mt={4}>
                    {count.toLocaleString()}
                  </Text>
                </Paper>
              ))}
            </SimpleGrid>
            <Histogram deciles={distribution.deciles} />
          </>
        )}
      </Section>

      <Facts>
        {distribution.median !== null && (
          <Fact label="Median">{formatPoints(distribution.median)}</Fact>
        )}
        {distribution.unscoredCount > 0 && (
          <Fact label="Not scored">{plural(distribution.unscoredCount, 'application')}</Fact>
        )}
        {distribution.outdatedCount > 0 && (
          <Fact label="Out of date">{plural(distribution.outdatedCount, 'application')}</Fact>
        )}
        {assignment && (
          <Fact label="Scored with">
            {assignment.configName}, version {assignment.versionNo}
            <Text span c="dimmed">
              {assignment.isBound ? '' : ' (the default)'}, since {formatDate(assignment.since)}
            </Text>
            {can('scoring.configure') && (
              <Anchor component="button" size="xs" ml="xs" onClick={() => setDialog('assign')}>
                Change
              </Anchor>
            )}
          </Fact>
        )}
      </Facts>

      {dialog === 'rescore' && <RescoreDialog {...shared} />}
      {dialog === 'assign' && <AssignDialog {...shared} versionId={assignment?.configVersionId} />}
    </Stack>
  );
}
