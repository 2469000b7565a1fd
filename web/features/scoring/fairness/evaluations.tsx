import { Badge, Button, Text } from '@mantine/core';
import { useDisclosure } from '@mantine/hooks';
import type { ReactNode } from 'react';
import {
  type Column,
  DataTable,
  formatDateTime,
  plural,
  Section,
  useBackgroundWork,
  useViewer,
} from '../../../kit/index.ts';
import { EvaluateDialog } from './evaluate-dialog.tsx';
import type { EvaluationEntryFragment } from './fairness.generated.ts';

export function Verdict({ isPassed }: { isPassed: boolean }): ReactNode {
  return <Badge color={isPassed ? 'green' : 'red'}>{isPassed ? 'Passed' : 'Failed'}</Badge>;
}

const COLUMNS: Column<EvaluationEntryFragment>[] = [
  { header: 'Report', width: 240, cell: ({ createdAt }) => formatDateTime(createdAt) },
  {
    header: 'Verdict',
    width: 100,
    cell: ({ verdict }) => <Verdict isPassed={verdict === 'PASSED'} />,
  },
  {
    header: 'Tested on',
    isSecondary: true,
    cell: ({ report }) =>
      `${plural(report.applicationCount + report.referenceCvCount, 'CV')}, ${
        report.labelledCount > 0 ? `${report.labelledCount.toLocaleString()} with` : 'no'
      } group labels`,
  },
  {
    header: 'Run by',
    width: 160,
    isSecondary: true,
    cell: ({ requestedBy }) => requestedBy?.displayName ?? 'TalentFlow',
  },
];

interface Props {
  versionId: string;
  evaluations: EvaluationEntryFragment[];
  title?: string;
  description?: ReactNode;
}

export function Evaluations(props: Props): ReactNode {
  const { versionId, evaluations, title = 'Fairness', description } = props;
  const canRun = useViewer().can('fairness.run');
  const work = useBackgroundWork('Evaluating', 'The report is ready.');
  const [isOpen, { open, close }] = useDisclosure();

  return (
    <Section
      title={title}
      description={description}
      actions={
        canRun && (
          <Button variant="default" loading={work.isRunning} onClick={open}>
            Run an evaluation
          </Button>
        )
      }
    >
      {work.progress}
      <DataTable
        label={`Evaluations: ${title}`}
        columns={COLUMNS}
        list={{ rows: evaluations }}
        rowLink={({ id }) => `/fairness/${id}`}
        empty={<Text c="dimmed">This version has not been evaluated.</Text>}
      />
      {isOpen && <EvaluateDialog versionId={versionId} onQueued={work.follow} onClose={close} />}
    </Section>
  );
}
