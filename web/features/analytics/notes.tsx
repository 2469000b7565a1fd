import { ActionIcon, Group, Popover, Text } from '@mantine/core';
import { IconEyeOff, IconInfoCircle } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { formatDate, RelativeTime } from '../../kit/index.ts';
import type { MetricFragment } from './analytics.generated.ts';
import type { Measure } from './figures.ts';

export function Freshness({ metric: { meta, period } }: { metric: MetricFragment }): ReactNode {
  return (
    <Text size="xs" c="dimmed">
      {meta.scopeApplied} · {formatDate(period.from)} to {formatDate(period.to)} ·{' '}
      <Text span inherit c={meta.isStale ? 'orange' : undefined}>
        {meta.isStale ? 'Catching up: last counted ' : 'Counted '}
        <RelativeTime value={meta.asOf} />
      </Text>
    </Text>
  );
}

export function WhyHidden({ measures }: { measures: Measure[] }): ReactNode {
  const floors = measures.map(({ minimumGroupSize }) => minimumGroupSize);
  const [floor, payFloor] = [Math.min(...floors), Math.max(...floors)];

  return (
    <Group gap={6} wrap="nowrap" align="flex-start" c="dimmed">
      <IconEyeOff size={14} aria-hidden style={{ flexShrink: 0, marginTop: 1 }} />
      <Text size="xs">
        A figure is hidden if it tells of fewer than {floor} people
        {payFloor > floor && ` (for pay, ${payFloor})`}, or would give such a figure away. A longer
        period or fewer groups shows more.
      </Text>
    </Group>
  );
}

export function Definition({
  metric,
  title,
}: {
  metric: MetricFragment;
  title: string;
}): ReactNode {
  return (
    <Popover width={340} position="bottom-end" shadow="md">
      <Popover.Target>
        <ActionIcon variant="subtle" color="gray" aria-label={`How this is counted: ${title}`}>
          <IconInfoCircle size={16} aria-hidden />
        </ActionIcon>
      </Popover.Target>
      <Popover.Dropdown>
        <Text size="sm">{metric.definition}</Text>
      </Popover.Dropdown>
    </Popover>
  );
}
