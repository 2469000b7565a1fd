import { useQuery } from '@apollo/client/react';
import { Button } from '@mantine/core';
import { IconInbox, IconSearch, IconUpload } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import {
  DataTable,
  EmptyState,
  FilterBar,
  filterOn,
  JobPicker,
  Page,
  PageHeader,
  PageTabs,
  ReferencePicker,
  SearchInput,
  useGo,
  useShortcut,
  useUrlFilters,
  useViewer,
} from '../../../kit/index.ts';
import { AssignDialog } from '../assign-dialog.tsx';
import { EnterPersonDialog } from './enter-person-dialog.tsx';
import { INBOX_COLUMNS } from './inbox-columns.tsx';
import { InboxCountsDocument, type InboxRowFragment } from './inbox.generated.ts';
import { NO_FILTERS, searchOf, useInbox, VIEWS } from './use-inbox.ts';

export default function InboxPage(): ReactNode {
  const go = useGo();
  const { can } = useViewer();
  const { filters, setFilters, bind } = useUrlFilters(NO_FILTERS);
  const list = useInbox(filters);
  const counts = useQuery(InboxCountsDocument, { variables: { jobId: filters.job || undefined } });

  const [dialog, setDialog] = useState<'enter' | 'assign' | null>(null);
  const [ticked, setTicked] = useState<string[]>([]);
  const chosen = ticked.filter((id) => list.rows.some((row) => row.id === id && !row.resolvedAt));

  useShortcut('c', 'Add CVs', can('intake.create') ? () => go('/inbox/add') : null);

  const selection = {
    ids: ticked,
    onChange: setTicked,
    nameOf: ({ displayName }: InboxRowFragment) => displayName,
  };

  const tabs = VIEWS.map(({ key, label, count }) => {
    const number = count && counts.data?.inboxCounts[count];
    return {
      label: number ? `${label} · ${number.toLocaleString()}` : label,
      to: `/inbox${searchOf({ ...filters, view: key })}`,
      isCurrent: key === filters.view,
    };
  });

  const isFiltered = !!(filters.q || filters.job || filters.source);
  const clear = (): void => setFilters({ q: null, job: null, source: null });

  return (
    <Page>
      <PageHeader
        title="Inbox"
        actions={
          can('intake.create') && (
            <>
              <Button variant="default" onClick={() => setDialog('enter')}>
                Enter by hand
              </Button>
              <Button component={Link} to="/inbox/add" leftSection={<IconUpload size={15} />}>
                Add CVs
              </Button>
            </>
          )
        }
      />
      <PageTabs label="Inbox views" tabs={tabs} />
      <FilterBar onClear={isFiltered && clear}>
        <SearchInput label="Search the inbox" {...bind('q')} />
        <JobPicker {...filterOn('Job', bind('job'))} />
        <ReferencePicker vocabulary="source_channel" {...filterOn('Source', bind('source'))} />
        {chosen.length > 0 && (
          <Button variant="light" onClick={() => setDialog('assign')}>
            Assign {chosen.length}
          </Button>
        )}
      </FilterBar>
      <DataTable
        label="Arrivals"
        columns={INBOX_COLUMNS}
        list={list}
        rowLink={({ id }) => `/inbox/${id}${searchOf(filters)}`}
        selection={can('intake.manage') ? selection : undefined}
        empty={
          filters.q ? (
            <EmptyState icon={IconSearch} title="No arrival matches" />
          ) : (
            <EmptyState
              icon={IconInbox}
              title="Nothing is waiting here"
              description="Every CV that arrives waits in the inbox until it becomes a candidate."
            />
          )
        }
      />
      {dialog === 'enter' && (
        <EnterPersonDialog jobId={filters.job} onClose={() => setDialog(null)} />
      )}
      {dialog === 'assign' && (
        <AssignDialog
          intakeIds={chosen}
          onDone={() => setTicked([])}
          onClose={() => setDialog(null)}
        />
      )}
    </Page>
  );
}
