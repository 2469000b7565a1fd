import { Badge, Button, Group, Text, Textarea } from '@mantine/core';
import { useForm } from '@mantine/form';
import type { ReactNode } from 'react';
import { Person, RelativeTime, Section, useAction, useViewer } from '../../../kit/index.ts';
import { type AiRunDetailsQuery, ReviewAiRunDocument } from './ledger.generated.ts';
import { keysOf, VERDICTS } from './words.ts';

interface Props {
  runId: string;
  reviews: NonNullable<AiRunDetailsQuery['aiRun']>['reviews'];
}

export function Reviews({ runId, reviews }: Props): ReactNode {
  const canReview = useViewer().can('ai.review');
  const form = useForm({ initialValues: { note: '' } });
  const review = useAction(ReviewAiRunDocument, { form, success: 'Verdict recorded' });
  if (!canReview && reviews.length === 0) return null;

  async function judge(verdict: keyof typeof VERDICTS): Promise<void> {
    if (await review.run({ aiRunId: runId, verdict, ...form.getValues() })) form.reset();
  }

  return (
    <Section title="Review">
      {reviews.map(({ id, verdict, note, reviewer, createdAt }) => (
        <div key={id}>
          <Group gap="xs">
            <Person name={reviewer.displayName} />
            <Badge color={VERDICTS[verdict].color}>{VERDICTS[verdict].label}</Badge>
            <Text c="dimmed" size="xs">
              <RelativeTime value={createdAt} />
            </Text>
          </Group>
          {note && <Text mt={4}>{note}</Text>}
        </div>
      ))}
      {canReview && (
        <>
          <Textarea
            aria-label="Note"
            placeholder="A note, if you like"
            autosize
            {...form.getInputProps('note')}
          />
          <Group gap="xs">
            {keysOf(VERDICTS).map((verdict) => (
              <Button
                key={verdict}
                variant="default"
                disabled={review.isPending}
                onClick={() => void judge(verdict)}
              >
                {VERDICTS[verdict].label}
              </Button>
            ))}
          </Group>
        </>
      )}
    </Section>
  );
}
