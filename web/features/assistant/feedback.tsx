import { ActionIcon, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import {
  IconThumbDown,
  IconThumbDownFilled,
  IconThumbUp,
  IconThumbUpFilled,
} from '@tabler/icons-react';
import { type ReactNode, useState } from 'react';
import { FormDialog, useAction } from '../../kit/index.ts';
import {
  type AssistantMessageFragment,
  RateAssistantMessageDocument,
} from './assistant.generated.ts';

function NoteDialog({
  answer,
  onClose,
}: {
  answer: AssistantMessageFragment;
  onClose: () => void;
}): ReactNode {
  const form = useForm({ initialValues: { note: answer.feedbackNote ?? '' } });
  const rate = useAction(RateAssistantMessageDocument, { form, refetch: false });

  return (
    <FormDialog
      title="This did not help"
      submitLabel="Save feedback"
      form={form}
      onSubmit={({ note }) => rate.run({ messageId: answer.id, rating: 'DOWN', note })}
      onClose={onClose}
    >
      <Textarea
        label="What was wrong?"
        description="Optional"
        autosize
        minRows={3}
        data-autofocus
        {...form.getInputProps('note')}
      />
    </FormDialog>
  );
}

export function Feedback({ answer }: { answer: AssistantMessageFragment }): ReactNode {
  const rate = useAction(RateAssistantMessageDocument, { refetch: false });
  const [isNoting, setIsNoting] = useState(false);
  const [isUp, isDown] = [answer.rating === 'UP', answer.rating === 'DOWN'];

  return (
    <>
      <ActionIcon
        size="sm"
        aria-label="This helped"
        aria-pressed={isUp}
        onClick={() => void rate.run({ messageId: answer.id, rating: 'UP' })}
      >
        {isUp ? <IconThumbUpFilled size={14} /> : <IconThumbUp size={14} />}
      </ActionIcon>
      <ActionIcon
        size="sm"
        aria-label="This did not help"
        aria-pressed={isDown}
        onClick={() => setIsNoting(true)}
      >
        {isDown ? <IconThumbDownFilled size={14} /> : <IconThumbDown size={14} />}
      </ActionIcon>
      {isNoting && <NoteDialog answer={answer} onClose={() => setIsNoting(false)} />}
    </>
  );
}
