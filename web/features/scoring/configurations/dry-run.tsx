import { Button, Group, Text, VisuallyHidden } from '@mantine/core';
import { IconArrowRight } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import {
  BandBadge,
  type Column,
  DataTable,
  JobPicker,
  plural,
  RelativeTime,
  Section,
  useAction,
  useBackgroundWork,
} from '../../../kit/index.ts';
import { formatPoints } from '../format.ts';
import { type DryRunFragment, StartDryRunDocument } from './configurations.generated.ts';

type Move = DryRunFragment['moves'][number] & { id: string };

const FIRST_ROWS = 8;

function change<Value>(before: Value, after: Value, show: (value: Value) => ReactNode): ReactNode {
  return (
    <Group gap={6} wrap="nowrap">
      {show(before)}
      {before !== after && (
        <>
          <IconArrowRight size={12} aria-hidden />
          <VisuallyHidden>would become</VisuallyHidden>
          {show(after)}
        </>
      )}
    </Group>
  );
}

const COLUMNS: Column<Move>[] = [
  { header: 'Candidate', cell: ({ application }) => application?.candidate.displayName },
  { header: 'Job', isSecondary: true, cell: ({ application }) => application?.job?.title },
  {
    header: 'Rank',
    cell: (move) => change(move.rankBefore, move.rankAfter, (rank) => <span>{rank}</span>),
  },
  {
    header: 'Score',
    cell: (move) =>
      change(move.overallBefore, move.overallAfter, (points) => (
        <span>{formatPoints(points)}</span>
      )),
  },
  {
    header: 'Band',
    cell: (move) => change(move.bandBefore, move.bandAfter, (band) => <BandBadge band={band} />),
  },
];

export function DryRun({
  versionId,
  run,
}: {
  versionId: string;
  run?: DryRunFragment | null;
}): ReactNode {
  const [jobId, setJobId] = useState<string | null>(null);
  const start = useAction(StartDryRunDocument, { refetch: false });
  const work = useBackgroundWork('Trying the version');

  async function begin(): Promise<void> {
    const started = await start.run({ scoringConfigVersionId: versionId, jobId });
    work.follow(started?.scoringConfigVersionDryRun.asyncJob);
  }

  return (
    <Section
      title="Who would move"
      description="A dry run changes no score."
      actions={
        <>
          <JobPicker
            aria-label="Job to try it on"
            placeholder="All open jobs"
            clearable
            status={['open', 'on_hold']}
            value={jobId}
            onChange={setJobId}
          />
          <Button
            variant="default"
            loading={start.isPending || work.isRunning}
            onClick={() => void begin()}
          >
            Start a dry run
          </Button>
        </>
      }
    >
      {work.progress}
      {run && <Result key={run.id} run={run} />}
    </Section>
  );
}

function Result({ run }: { run: DryRunFragment }): ReactNode {
  const [isWhole, setIsWhole] = useState(false);
  const { sampleCount, bandUpCount, bandDownCount, rankChangeCount, meanChange } = run.summary;
  const rows = run.moves.flatMap((move) =>
    move.application ? [{ ...move, id: move.application.id }] : [],
  );

  if (sampleCount === 0)
    return <Text c="dimmed">There were no scored applications to try it on.</Text>;

  return (
    <>
      <Text>
        Of {plural(sampleCount, 'application')}
        {run.job && ` to ${run.job.title}`}, {bandUpCount} would go up a band, {bandDownCount} would
        go down, and {rankChangeCount} would change rank. Scores would{' '}
        {meanChange < 0 ? 'fall' : 'rise'} by {formatPoints(Math.abs(meanChange))} points on
        average. Tried <RelativeTime value={run.createdAt} />.
      </Text>
      <DataTable
        label="Largest moves"
        columns={COLUMNS}
        list={{
          rows: isWhole ? rows : rows.slice(0, FIRST_ROWS),
          hasMore: !isWhole && rows.length > FIRST_ROWS,
          loadMore: () => setIsWhole(true),
        }}
        rowLink={({ id }) => `/applications/${id}`}
        empty={null}
      />
    </>
  );
}
