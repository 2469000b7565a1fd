import { Stack, Text, ThemeIcon, UnstyledButton } from '@mantine/core';
import { IconCornerDownRight, IconSparkles } from '@tabler/icons-react';
import type { ReactNode } from 'react';
import type { AssistantCapabilitiesQuery } from './assistant.generated.ts';
import classes from './assistant.module.css';

interface Props {
  capabilities: AssistantCapabilitiesQuery['assistantCapabilities'];
  about?: string;
  onAsk: (question: string) => unknown;
}

export function Questions({
  questions,
  onAsk,
}: {
  questions: string[];
  onAsk: Props['onAsk'];
}): ReactNode {
  return (
    <div className={classes.questions}>
      {questions.map((question) => (
        <UnstyledButton key={question} className={classes.example} onClick={() => onAsk(question)}>
          <IconCornerDownRight size={14} aria-hidden />
          {question}
        </UnstyledButton>
      ))}
    </div>
  );
}

/** Those that the viewer's roles allow, and first those about the record on screen. */
export function Examples({
  capabilities: { tools, limits, hasModel },
  about,
  onAsk,
}: Props): ReactNode {
  const all = tools.filter(({ isAvailable }) => isAvailable).flatMap(({ examples }) => examples);
  const fitting = [
    ...all.filter((one) => about && one.about === about),
    ...all.filter((one) => !one.about),
  ];

  return (
    <Stack gap="md" my="auto">
      <div>
        <ThemeIcon variant="light" size={36} radius="md" mb="sm">
          <IconSparkles size={18} aria-hidden />
        </ThemeIcon>
        <Text fw={600} size="lg">
          What would you like to know?
        </Text>
        <Text c="dimmed">
          {hasModel
            ? 'Ask in your own words, or ask for a summary or a draft.'
            : 'Ask questions like these, in your own words.'}
        </Text>
      </div>
      <Questions
        questions={fitting.slice(0, about ? 7 : 10).map(({ question }) => question)}
        onAsk={onAsk}
      />
      <Text c="dimmed" size="xs">
        {limits.join(' ')}
      </Text>
    </Stack>
  );
}
