import { Button, Group, NavLink, Stack } from '@mantine/core';
import { IconTableOff } from '@tabler/icons-react';
import { Link } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import {
  EmptyState,
  ErrorState,
  LoadingState,
  Page,
  PageHeader,
  useUrlFilters,
} from '../../../kit/index.ts';
import { type NamedQuery, titleOf, useCatalogue } from './catalogue.ts';
import { QueryDetails } from './query-details.tsx';

export default function QueriesPage(): ReactNode {
  const { queries, error } = useCatalogue();
  const waiting = error ? (
    <ErrorState error={error} onRetry={() => location.reload()} />
  ) : (
    <LoadingState />
  );

  return (
    <Page>
      <PageHeader
        title="Queries and API"
        description="Tables for a spreadsheet, notebook or script. Each holds only what you may see."
        actions={
          <>
            <Button variant="default" component="a" href="/explorer">
              Open the Explorer
            </Button>
            <Button variant="default" component={Link} to="/settings/tokens">
              Get a token
            </Button>
          </>
        }
      />
      {queries ? <Catalogue queries={queries} /> : waiting}
    </Page>
  );
}

const isLookup = ({ parameters }: NamedQuery): boolean =>
  parameters.some(({ name }) => name === 'id');

function Catalogue({ queries }: { queries: NamedQuery[] }): ReactNode {
  const { filters, setFilters } = useUrlFilters({ query: '' });
  const listed = queries.toSorted(
    (a, b) => Number(isLookup(a)) - Number(isLookup(b)) || a.name.localeCompare(b.name),
  );
  const chosen = listed.find(({ name }) => name === filters.query) ?? listed[0];

  if (!chosen) {
    return (
      <EmptyState
        icon={IconTableOff}
        title="No queries for you"
        description="Your roles let you read none of these tables."
      />
    );
  }

  return (
    <Group align="flex-start" gap="xl">
      <Stack component="nav" aria-label="Queries" gap={1} w={170}>
        {listed.map((query) => (
          <NavLink
            key={query.name}
            component="button"
            label={isLookup(query) ? `One ${query.name}` : titleOf(query.name)}
            active={query === chosen}
            aria-current={query === chosen}
            py={4}
            bdrs="sm"
            onClick={() => setFilters({ query: query.name })}
          />
        ))}
      </Stack>
      <QueryDetails key={chosen.name} query={chosen} />
    </Group>
  );
}
