import { Badge, Group, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { Person, RelativeTime } from '../../../kit/index.ts';
import type { ApprovalRunFragment } from './approval.generated.ts';

const STATES = {
  WAITING: { label: 'Later', color: 'gray' },
  PENDING: { label: 'Their turn', color: 'yellow' },
  APPROVED: { label: 'Approved', color: 'green' },
  REJECTED: { label: 'Rejected', color: 'red' },
  SKIPPED: { label: 'Not asked', color: 'gray' },
};

export function ApprovalSteps({ approval }: { approval: ApprovalRunFragment }): ReactNode {
  if (approval.state === 'OVERRIDDEN') {
    return (
      <Text c="dimmed">
        {approval.requestedBy.displayName} let it through without its approval chain: “
        {approval.overrideReason}”
      </Text>
    );
  }

  return (
    <Stack component="ol" aria-label="Approval steps" gap="xs" m={0} p={0}>
      {approval.steps.map(({ id, approver, state, isViewersTurn, decidedAt, comment }) => (
        <Stack component="li" key={id} gap={2}>
          <Group gap="xs">
            <Person name={approver.displayName} picture={approver.avatarUrl} size={20} />
            <Badge size="sm" color={STATES[state].color}>
              {isViewersTurn ? 'Your turn' : STATES[state].label}
            </Badge>
            {decidedAt && (
              <Text c="dimmed" size="xs">
                <RelativeTime value={decidedAt} />
              </Text>
            )}
          </Group>
          {comment && <Text pl={28}>{comment}</Text>}
        </Stack>
      ))}
    </Stack>
  );
}
