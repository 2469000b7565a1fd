import { Button, Text } from '@mantine/core';
import { IconPlus, IconReport } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import {
  type Column,
  DataTable,
  EmptyState,
  Page,
  PageHeader,
  Person,
  usePagedList,
  useViewer,
} from '../../kit/index.ts';
import { CADENCES } from './choices.ts';
import { ReportListDocument, type ReportSummaryFragment } from './reports.generated.ts';

const COLUMNS: Column<ReportSummaryFragment>[] = [
  { header: 'Report', cell: ({ name }) => name },
  { header: 'Metric', cell: ({ metricLabel }) => metricLabel, isSecondary: true },
  { header: 'Owner', cell: ({ owner }) => <Person name={owner.displayName} />, isSecondary: true },
  { header: 'Seen by', cell: ({ isShared }) => (isShared ? 'Colleagues' : 'Only you') },
  {
    header: 'Delivered',
    isSecondary: true,
    cell: ({ schedule }) =>
      schedule ? (
        CADENCES[schedule.cadence]
      ) : (
        <Text span c="dimmed">
          On request
        </Text>
      ),
  },
];

export default function ReportsPage(): ReactNode {
  const list = usePagedList(ReportListDocument, {}, (data) => data.reports);
  const create = useViewer().can('analytics.manage_reports') && (
    <Button component={Link} to="/analytics" leftSection={<IconPlus size={15} />}>
      New report
    </Button>
  );

  return (
    <Page>
      <PageHeader
        title="Reports"
        description="Saved questions, to download or have delivered."
        actions={create}
      />
      <DataTable
        label="Reports"
        columns={COLUMNS}
        list={list}
        rowLink={({ id }) => `/reports/${id}`}
        empty={
          <EmptyState
            icon={IconReport}
            title="No reports yet"
            description="Set up a chart in Analytics, and save it as a report."
          />
        }
      />
    </Page>
  );
}
