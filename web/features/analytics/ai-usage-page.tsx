import { useQuery } from '@apollo/client/react';
import { Stack } from '@mantine/core';
import type { ReactNode } from 'react';
import { Page, PageHeader } from '../../kit/index.ts';
import { AiUsageFiguresDocument } from './analytics.generated.ts';
import { MetricCard } from './charts/metric-card.tsx';
import { MetricState } from './metric-state.tsx';
import { Tiles } from './tiles.tsx';

export default function AiUsagePage(): ReactNode {
  const query = useQuery(AiUsageFiguresDocument);
  const metric = query.data?.aiUsageMetric;

  return (
    <Page>
      <PageHeader title="AI usage" description="The last 90 days." />
      {metric ? (
        <Stack gap="sm">
          <Tiles measures={metric.measures.slice(0, 3)} />
          <MetricCard metric={metric} type="BAR" isExpanded />
        </Stack>
      ) : (
        <MetricState query={query} />
      )}
    </Page>
  );
}
