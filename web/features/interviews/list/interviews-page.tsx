import { SegmentedControl, Select, Switch } from '@mantine/core';
import { IconMessages } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import {
  DataTable,
  EmptyState,
  FilterBar,
  filterOn,
  JobPicker,
  Page,
  PageHeader,
  usePagedList,
  useUrlFilters,
  useViewer,
} from '../../../kit/index.ts';
import { InterviewListDocument, type InterviewFilter } from '../interviews.generated.ts';
import { PanellistPicker } from '../schedule/panel-field.tsx';
import { LIVE, MODES } from '../words.tsx';
import { CANDIDATE, KIND, linkTo, PANEL, SCORECARDS, STATUS, WHEN } from './columns.tsx';
import { OwedScorecards } from './owed-scorecards.tsx';

const VIEWS: { value: string; label: string; filter: InterviewFilter }[] = [
  { value: 'coming', label: 'Coming', filter: { isAhead: true, status: LIVE } },
  {
    value: 'past',
    label: 'Past',
    filter: { isAhead: false, status: [...LIVE, 'COMPLETED', 'NO_SHOW'] },
  },
  { value: 'cancelled', label: 'Cancelled', filter: { status: ['CANCELLED'] } },
];

const COLUMNS = [
  CANDIDATE,
  { ...KIND, width: 170, isSecondary: true },
  WHEN,
  PANEL,
  SCORECARDS,
  STATUS,
];
const DEFAULTS = { view: 'coming', job: '', interviewer: '', mode: '', mine: '' };

export default function InterviewsPage(): ReactNode {
  const { can } = useViewer();
  const { filters, setFilters, bind, clearFilters, isFiltered } = useUrlFilters(DEFAULTS);

  const list = usePagedList(
    InterviewListDocument,
    {
      sort: filters.view === 'coming' ? 'STARTS_ASC' : 'STARTS_DESC',
      filter: {
        ...VIEWS.find(({ value }) => value === filters.view)?.filter,
        jobId: filters.job || undefined,
        interviewerId: filters.interviewer || undefined,
        mode: MODES.find(({ value }) => value === filters.mode)?.value,
        mine: !!filters.mine,
      },
    },
    (data) => data.interviews,
  );

  const hint = can('interview.schedule')
    ? 'Schedule one from the Interviews tab of an application.'
    : 'Interviews appear here when you are put on a panel.';

  return (
    <Page>
      <PageHeader title="Interviews" />
      <OwedScorecards />
      <FilterBar onClear={isFiltered && clearFilters}>
        <SegmentedControl aria-label="Show" data={VIEWS} {...bind('view')} />
        <JobPicker {...filterOn('Job', bind('job'))} />
        {can('interview.schedule') && (
          <PanellistPicker {...filterOn('Interviewer', bind('interviewer'))} />
        )}
        <Select data={MODES} {...filterOn('Format', bind('mode'))} />
        {can('interview.read_all') && (
          <Switch
            label="Only mine"
            checked={!!filters.mine}
            onChange={({ target }) => setFilters({ mine: target.checked ? 'yes' : null })}
          />
        )}
      </FilterBar>
      <DataTable
        label="Interviews"
        columns={COLUMNS}
        list={list}
        rowLink={linkTo}
        empty={
          <EmptyState
            icon={IconMessages}
            title={isFiltered ? 'No interview matches' : 'No interviews are coming'}
            description={hint}
          />
        }
      />
    </Page>
  );
}
