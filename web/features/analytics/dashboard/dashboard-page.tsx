import { useQuery } from '@apollo/client/react';
import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { FilterBar, Page, PageHeader, useUrlFilters } from '../../../kit/index.ts';
import { DashboardDocument, type MetricFragment } from '../analytics.generated.ts';
import { MetricCard } from '../charts/metric-card.tsx';
import { MetricState } from '../metric-state.tsx';
import { addressOf, NO_SELECTION, type Question, selected } from '../question.ts';
import { SelectionFilters } from '../selection-filters.tsx';
import { Tiles } from '../tiles.tsx';
import { useLargerSteps } from './use-larger-steps.ts';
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
              <Card key={card.title} {...card} metric={data[of]} selection={variables} />
            ))}
          </div>
        </Stack>
      ) : (
        <MetricState query={query} />
      )}
    </Page>
  );
}

type CardProps = Omit<(typeof CARDS)[number], 'of'> & {
  metric: MetricFragment;
  selection: Omit<Question, 'key'>;
};

function Card({ metric, selection, ...card }: CardProps): ReactNode {
  const question = { key: metric.key, ...selection };
  const measure = metric.measures.find(
    ({ key }) => card.type === 'LINE' && key === card.measureKey,
  );
  const inLargerSteps = useLargerSteps(measure, metric.period, question);
  const granularity = inLargerSteps?.period.granularity;

  return (
    <MetricCard
      {...card}
      metric={inLargerSteps ?? metric}
      address={addressOf({ ...question, granularity }, { measure: card.measureKey })}
    />
  );
}
