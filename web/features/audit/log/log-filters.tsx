import { useQuery } from '@apollo/client/react';
import { Group, Select, Text, TextInput } from '@mantine/core';
import type { ReactNode } from 'react';
import {
  FilterBar,
  filterOn,
  SearchInput,
  UserPicker,
  useUrlFilters,
  useViewer,
} from '../../../kit/index.ts';
import { NO_FILTERS } from './filters.ts';
import { AuditActionsDocument } from './log.generated.ts';

const OUTCOMES = [
  { value: 'SUCCEEDED', label: 'Succeeded' },
  { value: 'DENIED', label: 'Refused' },
  { value: 'HIGH_RISK', label: 'High risk' },
];

const DAYS = [
  ['from', 'From'],
  ['to', 'To'],
] as const;

export function LogFilters(): ReactNode {
  const { can } = useViewer();
  const { filters, setFilters, bind, clearFilters, isFiltered } = useUrlFilters(NO_FILTERS);
  const actions = useQuery(AuditActionsDocument).data?.auditActions ?? [];

  const kinds = new Map(actions.map(({ entityType, entityLabel }) => [entityType, entityLabel]));
  const kindOptions = [...kinds]
    .flatMap(([value, label]) => (value && label ? [{ value, label }] : []))
    .toSorted((a, b) => a.label.localeCompare(b.label));
  const actionOptions = actions
    .filter(({ entityType }) => !filters.kind || entityType === filters.kind)
    .map(({ action, label }) => ({ value: action, label }));

  return (
    <FilterBar onClear={isFiltered && clearFilters}>
      <SearchInput
        label="Reference code or request"
        value={filters.q}
        onChange={(q) => setFilters({ q, candidate: null })}
      />
      {can('user.read') && <UserPicker {...filterOn('Person', bind('actor'))} />}
      <Select
        searchable
        data={kindOptions}
        {...filterOn('Kind', {
          value: filters.kind,
          onChange: (kind) => setFilters({ kind, action: null }),
        })}
      />
      <Select searchable data={actionOptions} {...filterOn('Action', bind('action'))} />
      <Select data={OUTCOMES} {...filterOn('Outcome', bind('outcome'))} />
      <Group gap="xs">
        {DAYS.map(([name, label]) => (
          <TextInput
            key={name}
            type="date"
            aria-label={label}
            leftSectionWidth={label.length * 7 + 16}
            leftSection={
              <Text size="xs" c="dimmed">
                {label}
              </Text>
            }
            value={filters[name]}
            onChange={({ currentTarget }) => setFilters({ [name]: currentTarget.value })}
          />
        ))}
      </Group>
    </FilterBar>
  );
}
