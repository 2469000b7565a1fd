import { Button, Select } from '@mantine/core';
import { IconSearch, IconUserPlus } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import {
  DepartmentPicker,
  EmptyState,
  FilterBar,
  filterOn,
  Page,
  PageHeader,
  RolePicker,
  SearchInput,
  usePagedList,
  useShortcut,
  useUrlFilters,
  useViewer,
} from '../../../kit/index.ts';
import { InviteDialog } from './invite-dialog.tsx';
import { PeopleTable } from './people-table.tsx';
import { PeopleListDocument } from './people.generated.ts';

const STANDINGS = [
  { value: 'current', label: 'Active and invited', filter: { isActive: true } },
  { value: 'invited', label: 'Invited', filter: { isActive: true, hasSignedIn: false } },
  { value: 'deactivated', label: 'Deactivated', filter: { isActive: false } },
  { value: 'all', label: 'Everyone', filter: {} },
];

const DEFAULTS = { q: '', role: '', department: '', status: 'current' };

export default function PeoplePage(): ReactNode {
  const { can } = useViewer();
  const { filters, bind, clearFilters, isFiltered } = useUrlFilters(DEFAULTS);
  const dialog = useUrlFilters({ invite: '' });

  const filter = {
    ...STANDINGS.find(({ value }) => value === filters.status)?.filter,
    roleKey: filters.role || undefined,
    departmentId: filters.department || undefined,
  };
  const list = usePagedList(
    PeopleListDocument,
    { q: filters.q || undefined, filter },
    (data) => data.users,
  );

  const invite = can('user.manage') ? () => dialog.setFilters({ invite: '1' }) : null;
  useShortcut('c', 'Invite a colleague', invite);

  const noMatch = (
    <EmptyState icon={IconSearch} title="Nobody matches">
      <Button variant="default" onClick={clearFilters}>
        Clear filters
      </Button>
    </EmptyState>
  );

  return (
    <Page>
      <PageHeader
        title="People"
        actions={
          invite && (
            <Button leftSection={<IconUserPlus size={15} />} onClick={invite}>
              Invite
            </Button>
          )
        }
      />
      <FilterBar onClear={isFiltered && clearFilters}>
        <SearchInput label="Search people" {...bind('q')} />
        {can('role.read') && <RolePicker {...filterOn('Role', bind('role'))} />}
        <DepartmentPicker {...filterOn('Department', bind('department'))} />
        <Select
          aria-label="Status"
          w={170}
          allowDeselect={false}
          data={STANDINGS}
          {...bind('status')}
        />
      </FilterBar>
      <PeopleTable list={list} empty={noMatch} />
      {invite && dialog.isFiltered && <InviteDialog onClose={dialog.clearFilters} />}
    </Page>
  );
}
