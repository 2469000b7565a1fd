import { useQuery } from '@apollo/client/react';
import { Button, Progress, Text } from '@mantine/core';
import { IconFileExport } from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import {
  AddButton,
  type Column,
  DataTable,
  EmptyState,
  Page,
  Person,
  QueryState,
  refetchScreen,
  RelativeTime,
  useAction,
  useAsyncJob,
} from '../../../kit/index.ts';
import { AuditHeader } from '../audit-header.tsx';
import { formatPeriod } from '../period.tsx';
import { ExportDialog } from './export-dialog.tsx';
import {
  DownloadAuditExportDocument,
  RecentAuditExportsDocument,
  type RecentAuditExportsQuery,
} from './exports.generated.ts';

type Export = RecentAuditExportsQuery['recentAuditExports'][number];

const columns: Column<Export>[] = [
  { header: 'Period', cell: formatPeriod },
  { header: 'Events', cell: (row) => row.eventCount?.toLocaleString() },
  { header: 'By', isSecondary: true, cell: (row) => <Person name={row.requestedBy.displayName} /> },
  { header: 'Made', isSecondary: true, cell: (row) => <RelativeTime value={row.createdAt} /> },
  { header: 'File', isHeaderHidden: true, align: 'right', cell: (row) => <File row={row} /> },
];

export default function ExportsPage(): ReactNode {
  const query = useQuery(RecentAuditExportsDocument);
  const [isExporting, setIsExporting] = useState(false);
  const rows = query.data?.recentAuditExports;

  const unfinished = rows?.findLast(({ asyncJob }) => asyncJob && !asyncJob.isFinished);
  useAsyncJob(unfinished?.asyncJob?.id, () => void refetchScreen());

  const empty = (
    <EmptyState
      icon={IconFileExport}
      title="No export today"
      description="Export a period to give it to an auditor, who can check it without this server."
    />
  );

  return (
    <Page>
      <AuditHeader
        current="/audit/exports"
        description="An export is kept for a day, and each download is recorded."
        actions={<AddButton onClick={() => setIsExporting(true)}>New export</AddButton>}
      />
      {rows ? (
        <DataTable label="Exports" columns={columns} list={{ rows }} empty={empty} />
      ) : (
        <QueryState query={query} />
      )}
      {isExporting && <ExportDialog onClose={() => setIsExporting(false)} />}
    </Page>
  );
}

function File({ row: { id, eventCount, asyncJob } }: { row: Export }): ReactNode {
  const download = useAction(DownloadAuditExportDocument, { refetch: false });

  async function save(): Promise<void> {
    const url = (await download.run({ auditExportId: id }))?.auditExportDownload.url;
    if (url) location.assign(url);
  }

  if (eventCount != null) {
    return (
      <Button variant="default" size="xs" loading={download.isPending} onClick={() => void save()}>
        Download
      </Button>
    );
  }
  if (asyncJob?.isFinished && asyncJob.status !== 'SUCCEEDED') {
    return <Text c="dimmed">{asyncJob.error?.message ?? 'Cancelled'}</Text>;
  }

  return (
    <Progress aria-label="Exporting" w={90} ml="auto" value={asyncJob?.progress?.percent ?? 0} />
  );
}
