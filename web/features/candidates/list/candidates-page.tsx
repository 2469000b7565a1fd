import { Button, Checkbox, Select } from '@mantine/core';
import { IconSearch, IconUsers } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import {
  DataTable,
  EmptyState,
  FilterBar,
  Page,
  PageHeader,
  SearchInput,
  SelectionBar,
  Slot,
  toFailure,
  useEntries,
  usePagedList,
  useUrlFilters,
  useViewer,
} from '../../../kit/index.ts';
import { CandidateListDocument } from './candidates.generated.ts';
import { columns } from './columns.tsx';
import { filterOf, NO_CRITERIA } from './criteria.ts';
import { Facets } from './facets.tsx';
import { SearchTips } from './search-tips.tsx';
import { Segments } from './segments.tsx';

const SORTS = [
  { value: 'best', label: 'Best match, then newest' },
  { value: 'name', label: 'By name' },
];

export default function CandidatesPage(): ReactNode {
  const { can } = useViewer();
  const { filters, setFilters, bind, clearFilters, isFiltered } = useUrlFilters({
    ...NO_CRITERIA,
    sort: 'best',
    removed: '',
  });

  const list = usePagedList(
    CandidateListDocument,
    {
      q: filters.q,
      sort: filters.sort === 'name' ? 'NAME_ASC' : 'RELEVANCE',
      filter: filterOf(filters),
      includeDeleted: !!filters.removed,
    },
    (data) => data.candidates,
  );
  const failure = list.error ? toFailure(list.error) : null;

  const chosen = useUrlFilters({ selected: '' });
  const selection = {
    ids: list.rows.map(({ id }) => id).filter((id) => chosen.filters.selected.includes(id)),
    onChange: (ids: string[]) => chosen.setFilters({ selected: ids.join() }),
    nameOf: ({ displayName }: { displayName: string }) => displayName,
  };
  const canSelect = useEntries(({ slots }) => slots?.candidateSelection).length > 0;

  const empty = isFiltered ? (
    <EmptyState
      icon={IconSearch}
      title="No candidate matches"
      description="Every word must be found. Try fewer, or put OR between them."
    >
      <Button variant="default" onClick={clearFilters}>
        Clear filters
      </Button>
    </EmptyState>
  ) : (
    <EmptyState
      icon={IconUsers}
      title="No candidates yet"
      description={
        can('intake.create')
          ? 'Upload CVs to a job, and their people appear here.'
          : 'The candidates whom you interview or hire for appear here.'
      }
    />
  );

  return (
    <Page>
      <PageHeader
        title="Candidates"
        actions={
          <Slot name="candidateListActions" props={{ q: filters.q, filter: filterOf(filters) }} />
        }
      />
      <FilterBar onClear={isFiltered && clearFilters}>
        <SearchInput label="Search candidates" width={420} {...bind('q')} />
        <SearchTips />
        <Segments criteria={filters} onOpen={setFilters} />
        <Select aria-label="Order" w={210} allowDeselect={false} data={SORTS} {...bind('sort')} />
      </FilterBar>
      <Facets criteria={filters} onChange={setFilters}>
        {can('candidate.read_deleted') && (
          <Checkbox
            size="xs"
            ml="xs"
            label="Include removed"
            checked={!!filters.removed}
            onChange={({ currentTarget }) =>
              setFilters({ removed: currentTarget.checked ? 'yes' : '' })
            }
          />
        )}
      </Facets>
      {failure?.type === 'validation_error' ? (
        <EmptyState
          icon={IconSearch}
          title="This search is not finished"
          description={failure.message}
        />
      ) : (
        <DataTable
          label="Candidates"
          columns={columns}
          list={list}
          empty={empty}
          rowLink={({ id }) => `/candidates/${id}`}
          selection={canSelect ? selection : undefined}
        />
      )}
      {selection.ids.length > 0 && (
        <SelectionBar summary={`${selection.ids.length} selected`} onDeselect={chosen.clearFilters}>
          <Slot
            name="candidateSelection"
            props={{ candidateIds: selection.ids, onDone: chosen.clearFilters }}
          />
        </SelectionBar>
      )}
    </Page>
  );
}
