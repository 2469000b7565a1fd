import { useQuery } from '@apollo/client/react';
import { Chip, Select } from '@mantine/core';
import type { ReactNode } from 'react';
import {
  BlindReviewSwitch,
  FilterBar,
  filterOn,
  SCORE_BANDS,
  SearchInput,
  type UrlFilters,
  UserPicker,
  useViewer,
} from '../../../kit/index.ts';
import {
  type ApplicantsQueryVariables,
  type JobColumnsQuery,
  StatusNamesDocument,
} from './applicants.generated.ts';

export type JobColumns = NonNullable<JobColumnsQuery['job']>;

export const DEFAULTS = {
  q: '',
  status: 'live',
  stage: '',
  band: '',
  recruiter: '',
  overdue: '',
  sort: '',
};
type Filters = typeof DEFAULTS;

const SORTS = [
  { value: 'score', label: 'Best score first', sort: 'SCORE_DESC' },
  { value: 'newest', label: 'Newest first', sort: 'APPLIED_DESC' },
  { value: 'stage', label: 'By stage', sort: 'STAGE_ASC' },
  { value: 'activity', label: 'Last moved first', sort: 'LAST_ACTIVITY_DESC' },
] as const;

const sortsOf = (job: JobColumns) => SORTS.slice(job.seesScores ? 0 : 1);

/** A link from a colleague who sees scores still opens for one who does not. */
export function variablesOf(job: JobColumns, filters: Filters): ApplicantsQueryVariables {
  const sorts = sortsOf(job);
  const band = job.seesScores ? SCORE_BANDS.find(({ value }) => value === filters.band) : undefined;

  return {
    q: filters.q || undefined,
    sort: (sorts.find(({ value }) => value === filters.sort) ?? sorts[0])?.sort,
    filter: {
      jobId: job.id,
      isActive: filters.status === 'live' || undefined,
      status: ['live', 'all'].includes(filters.status) ? undefined : [filters.status],
      stage: filters.stage ? [filters.stage] : undefined,
      recruiterId: filters.recruiter || undefined,
      scoreBand: band && [band.value],
      isOverdue: filters.overdue === 'yes' || undefined,
    },
  };
}

interface Props {
  job: JobColumns;
  url: UrlFilters<keyof Filters>;
}

export function ApplicantFilters({ job, url }: Props): ReactNode {
  const { filters, setFilters, bind, clearFilters, isFiltered } = url;
  const { can } = useViewer();
  const names = useQuery(StatusNamesDocument).data?.referenceValues ?? [];
  const { applicationCounts: counts, pipelineSummary: columns } = job;
  if (!counts || !columns) return null;

  const overdue = columns.reduce((total, column) => total + column.overdueCount, 0);
  const sorts = sortsOf(job);

  const { onHold, hired, rejected, withdrawn } = counts;
  const countOf: Record<string, number> = { on_hold: onHold, hired, rejected, withdrawn };
  const statuses = [
    { value: 'live', label: `In progress (${counts.active + counts.onHold})` },
    ...names
      .filter(({ key }) => key in countOf)
      .map(({ key, label }) => ({ value: key, label: `${label} (${countOf[key]})` })),
    { value: 'all', label: `Everyone (${counts.total})` },
  ];
  const stages = columns
    .filter(({ stage }) => !stage.isTerminal)
    .map(({ stage }) => ({ value: stage.key, label: stage.label }));

  return (
    <FilterBar onClear={isFiltered && clearFilters}>
      <SearchInput label="Search applicants" width={190} {...bind('q')} />
      <Select
        aria-label="Status"
        w={160}
        allowDeselect={false}
        data={statuses}
        {...bind('status')}
      />
      <Select data={stages} {...filterOn('Stage', bind('stage'))} />
      {job.seesScores && <Select data={SCORE_BANDS} {...filterOn('Score', bind('band'))} />}
      {can('user.read') && <UserPicker {...filterOn('Recruiter', bind('recruiter'))} />}
      <Select
        aria-label="Order"
        w={160}
        allowDeselect={false}
        data={sorts.map(({ value, label }) => ({ value: String(value), label }))}
        value={filters.sort || sorts[0]?.value}
        onChange={(sort) => setFilters({ sort })}
      />
      <BlindReviewSwitch />
      {(overdue > 0 || filters.overdue) && (
        <Chip
          variant="outline"
          radius="sm"
          checked={filters.overdue === 'yes'}
          onChange={(isOn) => setFilters({ overdue: isOn ? 'yes' : null })}
        >
          {overdue} overdue
        </Chip>
      )}
    </FilterBar>
  );
}
