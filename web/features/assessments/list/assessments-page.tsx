import { useQuery } from '@apollo/client/react';
import { Select } from '@mantine/core';
import { IconListCheck } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import {
  type Column,
  DataTable,
  EmptyState,
  FilterBar,
  filterOn,
  JobPicker,
  Page,
  PageHeader,
  Person,
  Picker,
  RelativeTime,
  usePagedList,
  useUrlFilters,
} from '../../../kit/index.ts';
import { type Status, StatusBadge, WITH_CANDIDATE } from '../status.tsx';
import {
  AssessmentOptionsDocument,
  type AssessmentRowFragment,
  AssessmentsDocument,
} from './list.generated.ts';

const VIEWS: { value: string; label: string; status?: Status[] }[] = [
  { value: 'all', label: 'All assessments' },
  { value: 'grade', label: 'To grade', status: ['SUBMITTED'] },
  { value: 'out', label: 'With the candidate', status: WITH_CANDIDATE },
  { value: 'graded', label: 'Graded', status: ['GRADED'] },
  { value: 'ended', label: 'Expired or cancelled', status: ['EXPIRED', 'CANCELLED'] },
];

const columns: Column<AssessmentRowFragment>[] = [
  {
    header: 'Candidate',
    cell: ({ candidate }) => <Person name={candidate?.displayName ?? 'A candidate'} />,
  },
  { header: 'Job', isSecondary: true, cell: ({ job }) => job?.title },
  { header: 'Test', cell: ({ templateVersion }) => templateVersion.template.name },
  { header: 'Status', cell: (row) => <StatusBadge {...row} /> },
  {
    header: 'Score',
    align: 'right',
    isSecondary: true,
    cell: ({ result }) => result && `${result.percentage}%`,
  },
  {
    header: 'Deadline',
    align: 'right',
    isSecondary: true,
    cell: ({ status, dueAt }) => WITH_CANDIDATE.includes(status) && <RelativeTime value={dueAt} />,
  },
  {
    header: 'Assigned',
    align: 'right',
    isSecondary: true,
    cell: ({ assignedAt }) => <RelativeTime value={assignedAt} />,
  },
];

export default function AssessmentsPage(): ReactNode {
  const { filters, bind, clearFilters, isFiltered } = useUrlFilters({
    show: 'all',
    job: '',
    test: '',
  });
  const { status } = VIEWS.find(({ value }) => value === filters.show) ?? {};
  const filter = { status, jobId: filters.job || null, templateId: filters.test || null };
  const list = usePagedList(AssessmentsDocument, { filter }, (data) => data.assessments);
  const tests = useQuery(AssessmentOptionsDocument);

  return (
    <Page>
      <PageHeader title="Assessments" />
      <FilterBar onClear={isFiltered && clearFilters}>
        <Select aria-label="Show" allowDeselect={false} data={VIEWS} {...bind('show')} />
        <JobPicker {...filterOn('Job', bind('job'))} />
        <Picker
          query={tests}
          options={tests.data?.assessmentTemplates.map(({ id, name }) => ({
            value: id,
            label: name,
          }))}
          {...filterOn('Test', bind('test'))}
        />
      </FilterBar>
      <DataTable
        label="Assessments"
        columns={columns}
        list={list}
        rowLink={({ application }) => `/applications/${application?.id}/assessments`}
        empty={
          <EmptyState
            icon={IconListCheck}
            title={isFiltered ? 'No assessments match' : 'No assessments yet'}
            description="A test is assigned on the Assessments tab of an application."
          />
        }
      />
    </Page>
  );
}
