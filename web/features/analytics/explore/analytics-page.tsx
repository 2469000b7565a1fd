import { useQuery } from '@apollo/client/react';
import type { ReactNode } from 'react';
import { Page, QueryState, useRouteParam } from '../../../kit/index.ts';
import { MetricCatalogueDocument } from '../analytics.generated.ts';
import { pathOf } from '../question.ts';
import { Explorer } from './explorer.tsx';

export default function AnalyticsPage(): ReactNode {
  const name = useRouteParam('metric') || 'kpis';
  const query = useQuery(MetricCatalogueDocument);
  const metrics = query.data?.metricCatalogue.metrics ?? [];
  const chosen = metrics.find(({ key }) => pathOf(key) === `/analytics/${name}`);

  return (
    <Page>
      {chosen ? (
        <Explorer metrics={metrics} chosen={chosen} />
      ) : (
        <QueryState query={query} what="metric" />
      )}
    </Page>
  );
}
