import { useFragment, useSubscription } from '@apollo/client/react';
import { Button, Group, Paper, Stack, Text } from '@mantine/core';
import { IconSparkles } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { LoadingState, refetchScreen, toastFailure } from '../../../kit/index.ts';
import { Decision } from './decision.tsx';
import { AiDraftFragmentDoc, FollowAiDraftDocument } from './drafts.generated.ts';
import { WORDS } from './words.ts';

interface Props {
  /** Of a suggestion that is in the cache. */
  id: string;
  onClose: () => void;
}

export function DraftCard({ id, onClose }: Props): ReactNode {
  const { data: draft, complete } = useFragment({
    fragment: AiDraftFragmentDoc,
    from: { __typename: 'AiSuggestion', id },
  });
  useSubscription(FollowAiDraftDocument, {
    variables: { id },
    skip: draft.status !== 'DRAFTING',
    onError: toastFailure,
  });
  if (!complete) return null;

  const { title } = WORDS[draft.kind];

  return (
    <Paper component="section" aria-label={title} withBorder p="sm" bg="var(--app-sunken)">
      <Stack gap="xs">
        <Group gap={6}>
          <IconSparkles size={14} aria-hidden />
          <Text fw={600}>{title}</Text>
          <Text c="dimmed" size="xs">
            {draft.status === 'DRAFTING' && `${draft.model} is writing…`}
            {draft.status === 'PENDING' && `Written by ${draft.model}. Check it before you use it.`}
          </Text>
        </Group>

        {draft.status === 'DRAFTING' && <LoadingState rows={3} />}
        {draft.status === 'PENDING' && <Decision draft={draft} onDecided={onClose} />}
        {draft.status === 'FAILED' && (
          <Group justify="space-between" gap="xs">
            <Text role="alert">{draft.failure}</Text>
            <Button variant="default" onClick={() => void refetchScreen().then(onClose)}>
              Close
            </Button>
          </Group>
        )}
      </Stack>
    </Paper>
  );
}
