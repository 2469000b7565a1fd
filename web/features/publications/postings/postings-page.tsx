import { Button, Select } from '@mantine/core';
import { IconExternalLink, IconSpeakerphone } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import {
  EmptyState,
  FilterBar,
  filterOn,
  JobPicker,
  Page,
  PageHeader,
  usePagedList,
  useUrlFilters,
} from '../../../kit/index.ts';
import { PostingTable } from './posting-table.tsx';
import { type PostingFragment, PostingListDocument } from './postings.generated.ts';

const VIEWS: { value: string; label: string; states?: PostingFragment['state'][] }[] = [
  { value: 'live', label: 'Live', states: ['LIVE', 'PENDING'] },
  { value: 'failed', label: 'Failed', states: ['FAILED'] },
  { value: 'ended', label: 'Ended', states: ['EXPIRED', 'REMOVED'] },
  { value: 'all', label: 'Any state' },
];

export default function PostingsPage(): ReactNode {
  const { filters, bind, clearFilters, isFiltered } = useUrlFilters({
    state: 'live',
    job: '',
  });
  const state = VIEWS.find(({ value }) => value === filters.state)?.states;
  const list = usePagedList(
    PostingListDocument,
    { filter: { state, jobId: filters.job || undefined } },
    (data) => data.publications,
  );

  return (
    <Page>
      <PageHeader
        title="Postings"
        actions={
          <Button
            variant="default"
            component="a"
            href="/careers"
            target="_blank"
            rightSection={<IconExternalLink size={14} />}
          >
            Careers site
          </Button>
        }
      />
      <FilterBar onClear={isFiltered && clearFilters}>
        <Select aria-label="State" w={140} allowDeselect={false} data={VIEWS} {...bind('state')} />
        <JobPicker {...filterOn('Job', bind('job'))} />
      </FilterBar>
      <PostingTable
        showsJob
        list={list}
        empty={
          <EmptyState
            icon={IconSpeakerphone}
            title={isFiltered ? 'No posting matches' : 'No job is posted'}
            description="Post an open job from its Postings tab."
          />
        }
      />
    </Page>
  );
}
