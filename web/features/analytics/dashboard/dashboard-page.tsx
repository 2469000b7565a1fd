import { useQuery } from '@apollo/client/react';
import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { FilterBar, Page, PageHeader, useUrlFilters } from '../../../kit/index.ts';
import { DashboardDocument } from '../analytics.generated.ts';
import { MetricCard } from '../charts/metric-card.tsx';
import { MetricState } from '../metric-state.tsx';
import { addressOf, NO_SELECTION, selected } from '../question.ts';
import { SelectionFilters } from '../selection-filters.tsx';
import { Tiles } from '../tiles.tsx';
import classes from '../analytics.module.css';

const OFFERED = ['businessUnitId', 'departmentId', 'locationId', 'recruiterId'];

const CARDS = [
  { of: 'kpis', title: 'Applications', measureKey: 'applications', type: 'LINE' },
  { of: 'kpis', title: 'Hires', measureKey: 'hires', type: 'LINE' },
  { of: 'funnel', title: 'Funnel', measureKey: null, type: 'BAR' },
  { of: 'kpis', title: 'Median days to hire', measureKey: 'time_to_hire', type: 'LINE' },
  { of: 'sources', title: 'Share hired, by source', measureKey: 'hire_rate', type: 'BAR' },
  { of: 'ageing', title: 'Open jobs, by age', measureKey: 'open_jobs', type: 'BAR' },
] as const;

export default function DashboardPage(): ReactNode {
  const { filters, setFilters, clearFilters, isFiltered } = useUrlFilters(NO_SELECTION);
  const variables = selected(filters, OFFERED);
  const query = useQuery(DashboardDocument, { variables });
  const data = query.error ? null : (query.data ?? query.previousData);

  return (
    <Page>
      <PageHeader title="Dashboard" />
      <FilterBar onClear={isFiltered && clearFilters}>
        <SelectionFilters selection={filters} offered={OFFERED} onChange={setFilters} />
      </FilterBar>
      {data ? (
        <Stack gap="sm" aria-busy={query.loading}>
          <Tiles measures={[...data.ageing.measures.slice(0, 1), ...data.kpis.measures]} />
          <div className={classes.cards}>
            {CARDS.map(({ of, ...card }) => (
              <MetricCard
                key={card.title}
                {...card}
                metric={data[of]}
                address={addressOf(
                  { key: data[of].key, ...variables },
                  { measure: card.measureKey },
                )}
              />
            ))}
          </div>
        </Stack>
      ) : (
        <MetricState query={query} />
      )}
    </Page>
  );
}
