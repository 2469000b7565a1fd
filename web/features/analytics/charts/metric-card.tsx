import { ActionIcon, Anchor, Group, Skeleton, Text, Title, VisuallyHidden } from '@mantine/core';
import { IconChartBar, IconEyeOff, IconTable } from '@tabler/icons-react';
import { type ReactNode, Suspense, useState } from 'react';
import { EmptyState, lazy } from '../../../kit/index.ts';
import { AddressLink } from '../address-link.tsx';
import type { MetricFragment } from '../analytics.generated.ts';
import {
  hasHidden,
  hiddenShareOf,
  isEmpty,
  type Measure,
  overTime,
  stageMeasures,
} from '../figures.ts';
import { Definition, Freshness, WhyHidden } from '../notes.tsx';
import type { ChartType } from '../question.ts';
import { byBucket, byGroup, byStage, FigureTable, type Grid } from './figure-table.tsx';
import classes from '../analytics.module.css';

const Chart = lazy(() => import('./chart.tsx'));

interface Props {
  metric: MetricFragment;
  type: ChartType;
  measureKey?: string | null;
  title?: string;
  /** Where its title leads. */
  address?: string;
  /** Shows the table below the chart, in place of a button that swaps them. */
  isExpanded?: boolean;
}

interface Drawing {
  title: string;
  drawn: Measure[];
  chart: Grid;
  table: Grid;
  isOverTime: boolean;
}

function drawingOf({ metric, type, measureKey }: Props): Drawing {
  const isGrouped = metric.groupBy.length > 0;
  const stages = stageMeasures(metric);
  const timed = overTime(metric.measures);

  const among = (measures: Measure[]) => {
    const drawn = [measures.find(({ key }) => key === measureKey) ?? measures[0] ?? []].flat();
    return { drawn, title: [metric.label, ...drawn.map(({ label }) => label)].join(': ') };
  };

  if (isGrouped && (type !== 'LINE' || timed.length === 0)) {
    const { drawn, title } = among(metric.measures);
    const [chart, table] = [byGroup(metric, drawn), byGroup(metric, metric.measures)];
    return { title, drawn, chart, table, isOverTime: false };
  }
  if (stages.length > 0 && type !== 'LINE') {
    const grid = byStage(metric, stages);
    return { title: metric.label, drawn: stages, chart: grid, table: grid, isOverTime: false };
  }

  const { drawn, title } = among(timed);
  const chart = byBucket(metric, drawn);
  const table = isGrouped ? chart : byBucket(metric, timed);
  return { title, drawn, chart, table, isOverTime: true };
}

export function MetricCard(props: Props): ReactNode {
  const { metric, type, address, isExpanded } = props;
  const [isSwapped, setIsSwapped] = useState(false);
  const { drawn, chart, table, isOverTime, ...drawing } = drawingOf(props);

  const title = props.title ?? (type === 'TABLE' ? metric.label : drawing.title);
  const hasChart = type !== 'TABLE' && !isSwapped;
  const hasTable = !hasChart || isExpanded;
  const told = hasTable ? metric.measures : drawn;
  const isAllHidden = drawn.every(
    (measure) => measure.total.isSuppressed || (isOverTime && hiddenShareOf(measure) === 1),
  );
  const figures = (
    <FigureTable label={title} grid={isExpanded || type === 'TABLE' ? table : chart} />
  );

  return (
    <section className={classes.card} aria-label={title}>
      <Group justify="space-between" wrap="nowrap" gap="xs">
        <Title order={2}>
          {address ? (
            <Anchor component={AddressLink} address={address} c="inherit" inherit>
              {title}
            </Anchor>
          ) : (
            title
          )}
        </Title>
        {!isExpanded && (
          <Group gap={2} wrap="nowrap">
            {type !== 'TABLE' && (
              <ActionIcon
                variant="subtle"
                color="gray"
                aria-label={`Show as a table: ${title}`}
                aria-pressed={isSwapped}
                onClick={() => setIsSwapped(!isSwapped)}
              >
                {isSwapped ? (
                  <IconChartBar size={16} aria-hidden />
                ) : (
                  <IconTable size={16} aria-hidden />
                )}
              </ActionIcon>
            )}
            <Definition metric={metric} title={title} />
          </Group>
        )}
      </Group>
      {isExpanded && (
        <Text c="dimmed" maw={760} mt={-8}>
          {metric.definition}
        </Text>
      )}

      {isEmpty(metric) ? (
        <EmptyState
          icon={IconChartBar}
          title="Nothing in this period"
          description="Figures appear a few seconds after things happen."
        />
      ) : (
        <>
          {hasChart && isAllHidden && <EmptyState icon={IconEyeOff} title="Too few to show" />}
          {hasChart && !isAllHidden && (
            <div aria-hidden>
              <Suspense fallback={<Skeleton height={240} />}>
                <Chart grid={chart} isOverTime={isOverTime} />
              </Suspense>
            </div>
          )}
          {hasTable ? (
            figures
          ) : (
            <VisuallyHidden>Choose “Show as a table” for these figures.</VisuallyHidden>
          )}
        </>
      )}

      <div style={{ marginTop: 'auto', display: 'grid', gap: 4 }}>
        {hasHidden(told, { inPoints: isOverTime }) && <WhyHidden measures={told} />}
        <Freshness metric={metric} />
      </div>
    </section>
  );
}
