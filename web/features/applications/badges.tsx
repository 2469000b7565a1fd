import { Badge, Text } from '@mantine/core';
import { IconClockExclamation } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { plural } from '../../kit/index.ts';
import type { StageNameFragment, TimeInStageFragment } from './badges.generated.ts';

interface Status {
  key: string;
  label: string;
}

const STATUS_COLOURS: Record<string, string> = {
  on_hold: 'yellow',
  hired: 'green',
  rejected: 'red',
};

export function StageBadge({ stage }: { stage: StageNameFragment }): ReactNode {
  return <Badge color={stage.colour.toLowerCase()}>{stage.label}</Badge>;
}

export function StatusBadge({ status }: { status: Status }): ReactNode {
  return <Badge color={STATUS_COLOURS[status.key] ?? 'gray'}>{status.label}</Badge>;
}

/** Where an application stands, in one word: its stage while it is active, and else its status. */
export function Standing({
  application: { stage, status },
}: {
  application: { stage: StageNameFragment; status: Status };
}): ReactNode {
  return status.key === 'active' ? <StageBadge stage={stage} /> : <StatusBadge status={status} />;
}

export function TimeInStage({
  application: { daysInStage, sla },
  size,
}: {
  application: TimeInStageFragment;
  size?: 'xs';
}): ReactNode {
  const days = daysInStage === 0 ? 'Under a day' : plural(daysInStage, 'day');

  return (
    <Text
      span
      size={size}
      c={sla?.isBreached ? 'orange' : 'dimmed'}
      style={{ whiteSpace: 'nowrap' }}
    >
      {days}
      {sla?.isBreached && (
        <IconClockExclamation
          size={13}
          aria-label="Overdue"
          style={{ marginInlineStart: 4, verticalAlign: -2 }}
        />
      )}
    </Text>
  );
}
