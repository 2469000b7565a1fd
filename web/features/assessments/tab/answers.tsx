import { Anchor, Group, Paper, Stack, Text, Title } from '@mantine/core';
import type { ReactNode } from 'react';
import { Prose } from '../status.tsx';
import type { AssessmentFragment } from './tab.generated.ts';

type Section = NonNullable<AssessmentFragment['templateVersion']['sections']>[number];

interface Props {
  assessment: AssessmentFragment;
  /** What stands beside a section's title. */
  scoreOf: (section: Section, position: number) => ReactNode;
  showsGuidance?: boolean;
}

export function Answers({ assessment, scoreOf, showsGuidance }: Props): ReactNode {
  return assessment.templateVersion.sections?.map((section, position) => {
    const answer = assessment.answers?.[position];
    const right = section.choices[section.correctChoice ?? -1];

    return (
      <Stack key={section.title} gap={6}>
        <Group justify="space-between" align="flex-start" wrap="nowrap">
          <div>
            <Title order={3}>{section.title}</Title>
            <Prose c="dimmed">{section.prompt}</Prose>
          </div>
          {scoreOf(section, position)}
        </Group>
        {answer && (
          <Paper p="sm" bg="var(--app-sunken)">
            {answer.text && <Prose>{answer.text}</Prose>}
            {answer.files.map(({ id, filename, downloadUrl }) => (
              <Anchor key={id} href={downloadUrl} display="block" underline="always">
                {filename}
              </Anchor>
            ))}
            {!answer.text && answer.files.length === 0 && <Text c="dimmed">Not answered</Text>}
          </Paper>
        )}
        {right && answer?.text !== right && (
          <Text size="xs" c="dimmed">
            The right answer: {right}
          </Text>
        )}
        {showsGuidance && section.guidance && (
          <Text size="xs" c="dimmed">
            Look for: {section.guidance}
          </Text>
        )}
      </Stack>
    );
  });
}
