import { useQuery } from '@apollo/client/react';
import { Box } from '@mantine/core';
import type { ReactNode } from 'react';
import { useViewer } from '../../kit/index.ts';
import { MetricDocument } from './analytics.generated.ts';
import { MetricCard } from './charts/metric-card.tsx';
import { isEmpty } from './figures.ts';
import { MetricState } from './metric-state.tsx';
import { addressOf, type Question } from './question.ts';

export default function RecruiterPerformance({
  from,
  to,
}: {
  from: string;
  to: string;
}): ReactNode {
  const seesTeam = useViewer().can('analytics.read_team');
  const question: Question = { key: 'RECRUITER_PERFORMANCE', from: from || null, to: to || null };
  const query = useQuery(MetricDocument, { variables: question });

  const metric = query.data?.metric;
  if (!metric) return <MetricState query={query} />;
  if (!seesTeam && isEmpty(metric)) return null;

  return (
    <Box mt="xl">
      <MetricCard
        metric={metric}
        type="TABLE"
        title={seesTeam ? metric.label : 'Your performance'}
        address={addressOf(question)}
      />
    </Box>
  );
}
