import { useSubscription } from '@apollo/client/react';
import { Group, Loader, Text } from '@mantine/core';
import { IconAlertTriangle, IconLock } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import { toastFailure } from '../../kit/index.ts';
import { AnswerText } from './answer-text.tsx';
import {
  type AssistantMessageFragment,
  FollowAssistantMessageDocument,
} from './assistant.generated.ts';
import { Draft } from './draft.tsx';
import { Questions } from './examples.tsx';
import { Feedback } from './feedback.tsx';
import classes from './assistant.module.css';

interface Props {
  answer: AssistantMessageFragment;
  /** Only the last answer's choices can still be taken. */
  onChoose?: (reply: string) => unknown;
}

export function Answer({ answer, onChoose }: Props): ReactNode {
  const { id, isFinished, content, citations, toolInvocations, choices } = answer;
  useSubscription(FollowAssistantMessageDocument, {
    variables: { id },
    skip: isFinished,
    onError: toastFailure,
  });

  if (answer.isWithheld) {
    return (
      <Group gap="xs" c="dimmed" wrap="nowrap" align="start">
        <IconLock size={16} aria-hidden className={classes.icon} />
        This answer drew on something that you can no longer see. Ask again for a fresh one.
      </Group>
    );
  }

  const running = toolInvocations.find(({ resultCount }) => resultCount === null);
  return (
    <article className={classes.answer} aria-label="Answer">
      <AnswerText text={content} citations={citations} />
      {answer.suggestion && <Draft draft={answer.suggestion} />}
      {onChoose && choices.length > 0 && <Questions questions={choices} onAsk={onChoose} />}

      {isFinished ? (
        <Group gap={6} wrap="nowrap">
          <Feedback answer={answer} />
          {(answer.isDegraded || answer.status === 'FAILED') && (
            <IconAlertTriangle size={14} aria-hidden className={classes.icon} />
          )}
          <Text c="dimmed" size="xs">
            {answer.confidenceNote}
          </Text>
        </Group>
      ) : (
        <Group gap="xs" c="dimmed">
          <Loader size={12} />
          {running
            ? `Looking up: ${running.title.toLowerCase()}…`
            : content
              ? 'Writing…'
              : 'Thinking…'}
        </Group>
      )}
    </article>
  );
}
