import { Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import type { ReviewFragment } from './review.generated.ts';

type Suggestion = NonNullable<ReviewFragment['suggestedActions']>[number];

function actOf({ kind, candidate }: Suggestion): string {
  if (kind === 'CREATE_CANDIDATE') return 'add as a new candidate';
  if (kind === 'REJECT_UNUSABLE') return 'set aside as unusable';
  return candidate ? `add to the record of ${candidate.displayName}` : 'add to an existing record';
}

export function Suggestions({ suggestions }: { suggestions: Suggestion[] }): ReactNode {
  return (
    <Stack gap={2}>
      {suggestions.map((one, index) => (
        <Text key={index} size="xs" c="dimmed">
          <Text span inherit fw={500} c="var(--mantine-color-text)">
            {index === 0 ? 'Suggested:' : 'Or'} {actOf(one)} ({Math.round(one.confidence * 100)}%).
          </Text>{' '}
          {one.rationale}
        </Text>
      ))}
    </Stack>
  );
}
