import { Badge, Text } from '@mantine/core';
import type { ReactNode } from 'react';

const STATUSES = {
  ASSIGNED: { label: 'Not sent', color: 'gray' },
  INVITED: { label: 'Invited', color: 'blue' },
  IN_PROGRESS: { label: 'In progress', color: 'violet' },
  SUBMITTED: { label: 'To grade', color: 'yellow' },
  GRADED: { label: 'Graded', color: 'green' },
  EXPIRED: { label: 'Expired', color: 'orange' },
  CANCELLED: { label: 'Cancelled', color: 'gray' },
};

export type Status = keyof typeof STATUSES;

export const WITH_CANDIDATE: Status[] = ['ASSIGNED', 'INVITED', 'IN_PROGRESS'];

export function StatusBadge({
  status,
  passed,
}: {
  status: Status;
  passed?: boolean | null;
}): ReactNode {
  if (passed == null) return <Badge color={STATUSES[status].color}>{STATUSES[status].label}</Badge>;
  return (
    <Badge color={passed ? 'green' : 'red'}>{passed ? 'Passed' : 'Below the pass mark'}</Badge>
  );
}

/** What someone typed, with its line breaks. */
export function Prose({ children, c }: { children: ReactNode; c?: 'dimmed' }): ReactNode {
  return (
    <Text c={c} dir="auto" style={{ whiteSpace: 'pre-wrap', overflowWrap: 'anywhere' }}>
      {children}
    </Text>
  );
}
