import { Anchor, Group, Progress, Stack, Text } from '@mantine/core';
import type { ReactNode } from 'react';
import { formatDate } from '../../../kit/index.ts';
import { Prose } from '../status.tsx';
import type { AssessmentFragment, AssessmentResultFragment } from './tab.generated.ts';

export function Result({ assessment }: { assessment: AssessmentFragment }): ReactNode {
  const { result, earlierResults, passed, answers, templateVersion } = assessment;
  if (!result) return null;

  const originOf = ({ source, recordedBy, createdAt }: AssessmentResultFragment): string => {
    const grader =
      recordedBy?.displayName ??
      (source === 'PROVIDER' ? templateVersion.provider?.name : 'its answer key');
    return `by ${grader} on ${formatDate(createdAt)}`;
  };
  const facts = [
    `${result.rawScore} of ${result.maxScore}`,
    `graded ${originOf(result)}`,
    result.providerRef,
  ];

  return (
    <Stack gap="xs">
      <Group gap="sm" align="baseline">
        <Text fz={26} fw={600} lh={1}>
          {result.percentage}%
        </Text>
        <Text c="dimmed">{facts.filter(Boolean).join(' · ')}</Text>
      </Group>
      <Progress
        aria-label="Score"
        value={result.percentage}
        color={passed ? 'green' : 'red'}
        size="sm"
      />
      {!answers?.length &&
        result.sectionScores.map(({ title, score, maxScore }, index) => (
          <Group key={index} justify="space-between">
            <Text>{title}</Text>
            <Text c="dimmed">
              {score} / {maxScore}
            </Text>
          </Group>
        ))}
      {result.comment && <Prose>{result.comment}</Prose>}
      {result.evidenceDocumentId && (
        <Anchor href={`/documents/${result.evidenceDocumentId}/content`} underline="always">
          Download the evidence
        </Anchor>
      )}
      {earlierResults?.map((earlier, index) => (
        <Text key={earlier.id} size="xs" c="dimmed">
          Corrected from {earlier.percentage}%, given {originOf(earlier)}:{' '}
          {(earlierResults[index - 1] ?? result).correctionReason}
        </Text>
      ))}
    </Stack>
  );
}
