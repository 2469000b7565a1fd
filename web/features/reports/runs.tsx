import { Button, Group, Loader, Text } from '@mantine/core';
import { IconDownload } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import {
  type Column,
  DataTable,
  formatDate,
  refetchScreen,
  RelativeTime,
  Section,
  useAction,
  useAsyncJob,
  useViewer,
} from '../../kit/index.ts';
import { FORMATS } from './choices.ts';
import {
  ReportRunDocument,
  ReportRunDownloadDocument,
  type ReportRunRowFragment,
} from './reports.generated.ts';

function Outcome({ id, result, asyncJob }: ReportRunRowFragment): ReactNode {
  const { run, isPending } = useAction(ReportRunDownloadDocument, { refetch: false });

  async function download(): Promise<void> {
    const url = (await run({ reportRunId: id }))?.reportRunDownload.url;
    if (url) location.assign(url);
  }

  if (result) {
    return (
      <Button
        variant="subtle"
        size="compact-sm"
        leftSection={<IconDownload size={14} aria-hidden />}
        loading={isPending}
        onClick={() => void download()}
      >
        Download
      </Button>
    );
  }
  if (asyncJob?.isFinished === false) {
    return (
      <Group gap={6} justify="flex-end">
        <Loader size={12} /> Making the file
      </Group>
    );
  }
  return (
    <Text span c="red">
      {asyncJob?.error?.message ?? 'It could not be made.'}
    </Text>
  );
}

const COLUMNS: Column<ReportRunRowFragment>[] = [
  {
    header: 'Made',
    cell: ({ createdAt, isScheduled }) => (
      <>
        <RelativeTime value={createdAt} />
        {isScheduled && ', on schedule'}
      </>
    ),
  },
  {
    header: 'Period',
    cell: ({ result }) => result && `${formatDate(result.from)} to ${formatDate(result.to)}`,
    isSecondary: true,
  },
  { header: 'Scope', cell: ({ result }) => result?.scopeApplied, isSecondary: true },
  { header: 'Format', cell: ({ format }) => FORMATS.find(({ value }) => value === format)?.label },
  { header: 'File', cell: (run) => <Outcome {...run} />, align: 'right', isHeaderHidden: true },
];

export function Runs({
  reportId,
  runs,
}: {
  reportId: string;
  runs: ReportRunRowFragment[];
}): ReactNode {
  const { can } = useViewer();
  const { run } = useAction(ReportRunDocument);
  useAsyncJob(
    runs.find(({ asyncJob }) => asyncJob?.isFinished === false)?.asyncJob?.id,
    () => void refetchScreen(),
  );
  if (!can('analytics.export')) return null;

  return (
    <Section
      title="Your files"
      description="They are kept for 30 days. Each download is recorded in the audit log."
      actions={FORMATS.map(({ value: format, label }) => (
        <Button key={format} variant="default" onClick={() => void run({ reportId, format })}>
          Make {label} file
        </Button>
      ))}
    >
      <DataTable label="Your files" columns={COLUMNS} list={{ rows: runs }} empty={null} />
    </Section>
  );
}
