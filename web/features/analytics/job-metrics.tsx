import { useQuery } from '@apollo/client/react';
import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import {
  type Column,
  DataTable,
  formatNumber,
  LockedState,
  plural,
  QueryState,
  Section,
} from '../../kit/index.ts';
import {
  MetricDocument,
  PipelineMetricsDocument,
  type PipelineMetricsQuery,
} from './analytics.generated.ts';
import { MetricCard } from './charts/metric-card.tsx';
import { MetricState } from './metric-state.tsx';
import { addressOf, type Question } from './question.ts';
import classes from './analytics.module.css';

type Stage = NonNullable<PipelineMetricsQuery['pipelineMetrics']>[number];

const figure = (
  header: string,
  pick: (stage: Stage) => number | null,
  format: (value: number) => string = formatNumber,
): Column<Stage> => ({
  header,
  align: 'right',
  cell(stage) {
    const value = pick(stage);
    return value === null ? (
      <Text span c="dimmed">
        –
      </Text>
    ) : (
      format(value)
    );
  },
});

const COLUMNS: Column<Stage>[] = [
  { header: 'Stage', cell: ({ stage }) => stage.label },
  figure('In it now', ({ count }) => count),
  figure('Past its time limit', ({ overdueCount }) => overdueCount),
  figure(
    'Median stay',
    ({ medianDays }) => medianDays,
    (days) => plural(Math.round(days * 10) / 10, 'day'),
  ),
  figure(
    'Went on',
    ({ conversion }) => conversion,
    (share) => formatNumber(share, { style: 'percent' }),
  ),
];

function JobCard({ question, title }: { question: Question; title: string }): ReactNode {
  const query = useQuery(MetricDocument, { variables: question });
  if (!query.data) return <MetricState query={query} />;

  return (
    <MetricCard metric={query.data.metric} type="BAR" title={title} address={addressOf(question)} />
  );
}

export default function JobMetrics({ jobId }: { jobId: string }): ReactNode {
  const query = useQuery(PipelineMetricsDocument, { variables: { jobId } });
  if (!query.data) return <QueryState query={query} what="job" />;
  if (!query.data.pipelineMetrics) return <LockedState />;

  const rows = query.data.pipelineMetrics.map((row) => ({ ...row, id: row.stage.key }));
  const filter = { jobId };

  return (
    <Stack gap="lg">
      <Section
        title="Stages, as they stand"
        description="Stays count once they have ended. A dash means that there are none yet, or too few people to show to someone who cannot open their applications."
      >
        <DataTable label="Stages" columns={COLUMNS} list={{ rows }} empty={null} />
      </Section>
      <div className={classes.cards}>
        <JobCard title="Funnel" question={{ key: 'FUNNEL', filter }} />
        <JobCard title="Applications, by source" question={{ key: 'SOURCE_PERFORMANCE', filter }} />
      </div>
    </Stack>
  );
}
