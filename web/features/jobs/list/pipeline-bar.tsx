import { Group, Progress, Text, Tooltip } from '@mantine/core';
import type { ReactNode } from 'react';
import type { JobRowFragment } from './jobs.generated.ts';

export function PipelineBar({ stages }: { stages: JobRowFragment['pipelineSummary'] }): ReactNode {
  if (!stages) return null;

  const occupied = stages.filter(({ count }) => count > 0);
  const total = occupied.reduce((sum, { count }) => sum + count, 0);
  if (total === 0) return <Text c="dimmed">None</Text>;

  return (
    <Tooltip label={occupied.map(({ stage, count }) => `${stage.label} ${count}`).join(' · ')}>
      <Group gap="xs" wrap="nowrap" w="fit-content">
        <Text miw={20} ta="right" fw={500}>
          {total.toLocaleString()}
        </Text>
        <Progress.Root size={6} w={110} visibleFrom="sm">
          {occupied.map(({ stage, count }) => (
            <Progress.Section
              key={stage.id}
              value={(100 * count) / total}
              aria-valuetext={String(count)}
              color={`${stage.colour.toLowerCase()}.4`}
              aria-label={stage.label}
            />
          ))}
        </Progress.Root>
      </Group>
    </Tooltip>
  );
}
