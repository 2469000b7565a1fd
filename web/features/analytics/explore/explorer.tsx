import { useQuery } from '@apollo/client/react';
import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { FilterBar, PageHeader, useUrlFilters, useViewer } from '../../../kit/index.ts';
import { SaveReport } from '../../reports/save-report.tsx';
import { AddressLink } from '../address-link.tsx';
import { MetricDocument } from '../analytics.generated.ts';
import { MetricCard } from '../charts/metric-card.tsx';
import { stageMeasures } from '../figures.ts';
import { MetricState } from '../metric-state.tsx';
import {
  addressOf,
  CHART_TYPES,
  type Description,
  GRANULARITIES,
  NO_SELECTION,
  type Question,
  selected,
} from '../question.ts';
import { SelectionFilters } from '../selection-filters.tsx';
import { Tiles } from '../tiles.tsx';
import { NO_VIEW, ViewControls } from './view-controls.tsx';
import classes from '../analytics.module.css';

export function Explorer({
  metrics,
  chosen,
}: {
  metrics: Description[];
  chosen: Description;
}): ReactNode {
  const { can } = useViewer();
  const { filters, setFilters, clearFilters, isFiltered } = useUrlFilters(NO_SELECTION);
  const { filters: view, setFilters: setView } = useUrlFilters({ ...NO_VIEW, report: '' });

  const question: Question = {
    key: chosen.key,
    ...selected(filters, chosen.filters),
    granularity: GRANULARITIES.find(({ value }) => value === view.granularity)?.value,
    groupBy: view.by
      .split(',')
      .flatMap(
        (name) => chosen.dimensions.find(({ dimension }) => dimension === name)?.dimension ?? [],
      ),
  };
  const type = CHART_TYPES.find(({ value }) => value === view.chart)?.value ?? 'BAR';

  const query = useQuery(MetricDocument, { variables: question });
  const latest = query.error ? null : (query.data ?? query.previousData)?.metric;
  const metric = latest?.key === chosen.key ? latest : null;

  return (
    <>
      <PageHeader
        title="Analytics"
        actions={
          metric &&
          can('analytics.manage_reports') && (
            <SaveReport
              reportId={view.report}
              suggestedName={metric.label}
              question={question}
              chartType={type}
              measureKey={view.measure || null}
            />
          )
        }
      />
      <div className={classes.explore}>
        <nav className={classes.metrics} aria-label="Metrics">
          {metrics.map(({ key, label, filters: offered }) => (
            <AddressLink
              key={key}
              aria-current={key === chosen.key ? 'page' : undefined}
              address={addressOf({ key, ...selected(filters, offered) })}
            >
              {label}
            </AddressLink>
          ))}
        </nav>
        <div>
          <FilterBar onClear={isFiltered && clearFilters}>
            <SelectionFilters selection={filters} offered={chosen.filters} onChange={setFilters} />
          </FilterBar>
          <Stack gap="sm" aria-busy={query.loading}>
            {metric && metric.measures.length > 1 && stageMeasures(metric).length === 0 && (
              <Tiles measures={metric.measures} />
            )}
            <ViewControls description={chosen} metric={metric} view={view} onChange={setView} />
            {metric ? (
              <MetricCard metric={metric} type={type} measureKey={view.measure} isExpanded />
            ) : (
              <MetricState query={query} />
            )}
          </Stack>
        </div>
      </div>
    </>
  );
}
