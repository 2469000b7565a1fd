import { Select } from '@mantine/core';
import { IconSignature } from '@tabler/icons-react';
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
  RelativeTime,
  usePagedList,
  useUrlFilters,
} from '../../../kit/index.ts';
import { LIVE, type Status, StatusBadge, WITH_CANDIDATE } from '../status.tsx';
import { type OfferRowFragment, OffersDocument } from './list.generated.ts';
import { WaitingOffers } from './waiting-offers.tsx';

const VIEWS: { value: string; label: string; status?: Status[]; expiringWithinDays?: number }[] = [
  { value: 'all', label: 'All offers' },
  { value: 'live', label: 'Under way', status: LIVE },
  { value: 'approval', label: 'Awaiting approval', status: ['PENDING_APPROVAL'] },
  { value: 'ready', label: 'Ready to issue', status: ['APPROVED'] },
  { value: 'out', label: 'With the candidate', status: WITH_CANDIDATE },
  { value: 'expiring', label: 'Expiring within 3 days', expiringWithinDays: 3 },
  { value: 'accepted', label: 'Accepted', status: ['ACCEPTED'] },
  { value: 'ended', label: 'Ended without a hire', status: ['DECLINED', 'WITHDRAWN', 'EXPIRED'] },
];

const columns: Column<OfferRowFragment>[] = [
  {
    header: 'Candidate',
    cell: ({ candidate }) => <Person name={candidate?.displayName ?? 'A candidate'} />,
  },
  { header: 'Job', cell: ({ job }) => job?.title },
  { header: 'Status', cell: ({ status }) => <StatusBadge status={status} /> },
  {
    header: 'Deadline',
    isSecondary: true,
    cell: ({ status, expiryAt }) => LIVE.includes(status) && <RelativeTime value={expiryAt} />,
  },
  { header: 'Drafted by', isSecondary: true, cell: ({ createdBy }) => createdBy.displayName },
  {
    header: 'Drafted',
    align: 'right',
    isSecondary: true,
    cell: ({ createdAt }) => <RelativeTime value={createdAt} />,
  },
];

export default function OffersPage(): ReactNode {
  const { filters, bind, clearFilters, isFiltered } = useUrlFilters({ show: 'all', job: '' });
  const { status, expiringWithinDays } = VIEWS.find(({ value }) => value === filters.show) ?? {};
  const filter = { status, expiringWithinDays, jobId: filters.job || null };
  const list = usePagedList(OffersDocument, { filter }, (data) => data.offers);

  return (
    <Page>
      <PageHeader title="Offers" />
      <WaitingOffers />
      <FilterBar onClear={isFiltered && clearFilters}>
        <Select aria-label="Show" allowDeselect={false} data={VIEWS} {...bind('show')} />
        <JobPicker {...filterOn('Job', bind('job'))} />
      </FilterBar>
      <DataTable
        label="Offers"
        columns={columns}
        list={list}
        rowLink={({ application }) => `/applications/${application?.id}/offer`}
        empty={
          <EmptyState
            icon={IconSignature}
            title={isFiltered ? 'No offers match' : 'No offers yet'}
            description="An offer is drafted on the Offer tab of an application."
          />
        }
      />
    </Page>
  );
}
