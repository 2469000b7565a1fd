import { Anchor, Text } from '@mantine/core';
import { Link } from '@tanstack/react-router';
import { type ReactNode, useState } from 'react';
import { DraftCard } from '../ai/drafts/draft-card.tsx';
import type { AssistantMessageFragment } from './assistant.generated.ts';

const DECIDED: Partial<Record<string, string>> = {
  ACCEPTED: 'You accepted',
  DISMISSED: 'You dismissed',
};

/** A model chose whom the draft is for, so that is said from the record, and not left to its words. */
export function Draft({
  draft,
}: {
  draft: NonNullable<AssistantMessageFragment['suggestion']>;
}): ReactNode {
  const { application, job, status } = draft;
  const decided = DECIDED[status];
  const [isClosed, setIsClosed] = useState(false);
  if (isClosed && !decided) return null;

  return (
    <>
      <Text c="dimmed">
        {decided ? `${decided} the draft for ` : 'A draft for '}
        <Anchor
          component={Link}
          to={application ? `/applications/${application.id}` : `/jobs/${job?.id}`}
          underline="always"
          inherit
        >
          {[application?.candidate.displayName, job?.title].filter(Boolean).join(', ')}
        </Anchor>
      </Text>
      {!decided && <DraftCard id={draft.id} onClose={() => setIsClosed(true)} />}
    </>
  );
}
