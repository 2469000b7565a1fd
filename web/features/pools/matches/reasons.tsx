import { Alert, Badge, Group, Modal, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatPoints } from '../../scoring/format.ts';
import type { MatchFragment } from './matches.generated.ts';

export function Reasons({
  match,
  onClose,
}: {
  match: MatchFragment;
  onClose: () => void;
}): ReactNode {
  const { candidate, overall, explanation } = match;

  return (
    <Modal
      opened
      size="lg"
      title={`${candidate?.displayName}: ${Math.round(overall)} of 100`}
      onClose={onClose}
    >
      <Stack gap="sm">
        {explanation?.caveats.map(({ message }) => (
          <Alert key={message} color="yellow">
            {message}
          </Alert>
        ))}
        {explanation?.criteria.map(
          ({ key, label, contribution, weightApplied, gatePassed, summary, evidence }) => (
            <div key={key}>
              <Group justify="space-between" wrap="nowrap" align="baseline">
                <Text fw={500} component="div">
                  {label} {gatePassed === false && <Badge color="red">Must have, not shown</Badge>}
                </Text>
                <Text c="dimmed" flex="none">
                  {formatPoints(contribution)} of {formatPoints(weightApplied * 100)}
                </Text>
              </Group>
              <Text size="xs" c="dimmed">
                {summary}{' '}
                {evidence[0] && !summary.includes(evidence[0].text) && <q>{evidence[0].text}</q>}
              </Text>
            </div>
          ),
        )}
      </Stack>
    </Modal>
  );
}
