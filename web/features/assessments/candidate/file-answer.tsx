import { ActionIcon, Button, FileButton, Group, Text } from '@mantine/core';
import { IconPaperclip, IconX } from '@tabler/icons-react';
import { type ReactNode, useRef, useState } from 'react';
import { failureInBody, refetchScreen, toFailure, useAction } from '../../../kit/index.ts';
import {
  type AssessmentQuestionFragment,
  RemoveAssessmentFileDocument,
} from './candidate.generated.ts';

interface Props {
  token: string;
  section: AssessmentQuestionFragment;
  onBusy: (step: 1 | -1) => void;
}

export function FileAnswer({ token, section, onBusy }: Props): ReactNode {
  const remove = useAction(RemoveAssessmentFileDocument);
  const [state, setState] = useState<{ isSending?: boolean; error?: string }>({});
  const reset = useRef<() => void>(null);

  async function send(file: File): Promise<void> {
    const body = new FormData();
    body.append('file', file);
    setState({ isSending: true });
    onBusy(1);

    try {
      const request = { method: 'POST', body, headers: { 'X-Link-Token': token } };
      const response = await fetch(`/assessment/sections/${section.position}/files`, request);
      if (!response.ok) throw failureInBody(await response.text());

      await refetchScreen();
      setState({});
    } catch (error) {
      setState({ error: toFailure(error).message });
    }
    reset.current?.();
    onBusy(-1);
  }

  return (
    <>
      {section.files.map(({ id, filename }) => (
        <Group
          key={id}
          justify="space-between"
          wrap="nowrap"
          px="sm"
          py={4}
          bg="var(--app-sunken)"
          bdrs="sm"
        >
          <Text truncate>{filename}</Text>
          <ActionIcon
            size="lg"
            aria-label={`Remove ${filename}`}
            onClick={() => void remove.run({ token, fileId: id })}
          >
            <IconX size={16} />
          </ActionIcon>
        </Group>
      ))}
      <FileButton
        resetRef={reset}
        inputProps={{ 'aria-label': `File for ${section.title}` }}
        onChange={(file) => void (file && send(file))}
      >
        {(props) => (
          <Button
            {...props}
            size="md"
            variant="default"
            loading={state.isSending}
            leftSection={<IconPaperclip size={16} aria-hidden />}
          >
            Add a file
          </Button>
        )}
      </FileButton>
      <Text size="xs" c={state.error ? 'red' : 'dimmed'} aria-live="polite">
        {state.error ?? 'PDF, Word, text or a picture, up to 25 MB.'}
      </Text>
    </>
  );
}
