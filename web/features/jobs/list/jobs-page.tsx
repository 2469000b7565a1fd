import { useQuery } from '@apollo/client/react';
import { Button, Select } from '@mantine/core';
import { IconPlus, IconSearch } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import {
  DepartmentPicker,
  EmptyState,
  FilterBar,
  filterOn,
  LocationPicker,
  Page,
  PageHeader,
  SearchInput,
  useGo,
  usePagedList,
  UserPicker,
  useShortcut,
  useUrlFilters,
  useViewer,
} from '../../../kit/index.ts';
import { JobTable } from './job-table.tsx';
import { BusinessUnitOptionsDocument, JobListDocument, type JobSort } from './jobs.generated.ts';
import { NoJobs } from './no-jobs.tsx';

const STATUSES = [
  { value: 'open', label: 'Open' },
  { value: 'draft', label: 'Draft' },
  { value: 'on_hold', label: 'On hold' },
  { value: 'closed_filled', label: 'Filled' },
  { value: 'closed_cancelled', label: 'Cancelled' },
];

const SORTS: { value: string; label: string; sort: JobSort }[] = [
  { value: 'newest', label: 'Newest first', sort: 'CREATED_DESC' },
  { value: 'opened', label: 'Last opened first', sort: 'OPENED_DESC' },
  { value: 'applications', label: 'Most applications', sort: 'APPLICATIONS_DESC' },
  { value: 'title', label: 'By title', sort: 'TITLE_ASC' },
];

const DEFAULTS = {
  q: '',
  status: '',
  unit: '',
  department: '',
  location: '',
  recruiter: '',
  manager: '',
  sort: 'newest',
};

export default function JobsPage(): ReactNode {
  const go = useGo();
  const { can } = useViewer();
  const canCreate = can('job.create');
  const { filters, bind, clearFilters, isFiltered } = useUrlFilters(DEFAULTS);

  const units = useQuery(BusinessUnitOptionsDocument).data?.businessUnits ?? [];

  const list = usePagedList(
    JobListDocument,
    {
      q: filters.q || undefined,
      sort: SORTS.find(({ value }) => value === filters.sort)?.sort,
      filter: {
        status: filters.status ? [filters.status] : undefined,
        businessUnitId: filters.unit || undefined,
        departmentId: filters.department || undefined,
        locationId: filters.location || undefined,
        recruiterId: filters.recruiter || undefined,
        hiringManagerId: filters.manager || undefined,
      },
    },
    (data) => data.jobs,
  );

  useShortcut('c', 'New job', canCreate ? () => go('/jobs/new') : null);

  const noMatch = (
    <EmptyState icon={IconSearch} title="No job matches">
      <Button variant="default" onClick={clearFilters}>
        Clear filters
      </Button>
    </EmptyState>
  );

  return (
    <Page>
      <PageHeader
        title="Jobs"
        actions={
          canCreate && (
            <Button component={Link} to="/jobs/new" leftSection={<IconPlus size={15} />}>
              New job
            </Button>
          )
        }
      />
      <FilterBar onClear={isFiltered && clearFilters}>
        <SearchInput label="Search jobs" width={180} {...bind('q')} />
        <Select data={STATUSES} {...filterOn('Status', bind('status'))} />
        {units.length > 0 && (
          <Select
            data={units.map(({ id, label }) => ({ value: id, label }))}
            {...filterOn('Business unit', bind('unit'))}
          />
        )}
        <DepartmentPicker {...filterOn('Department', bind('department'))} />
        <LocationPicker {...filterOn('Location', bind('location'))} />
        {can('user.read') && (
          <>
            <UserPicker {...filterOn('Recruiter', bind('recruiter'))} />
            <UserPicker {...filterOn('Hiring manager', bind('manager'))} />
          </>
        )}
        <Select aria-label="Order" w={150} allowDeselect={false} data={SORTS} {...bind('sort')} />
      </FilterBar>
      <JobTable list={list} empty={isFiltered ? noMatch : <NoJobs />} />
    </Page>
  );
}
