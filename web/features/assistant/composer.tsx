import { ActionIcon, Textarea } from '@mantine/core';
import { IconArrowUp } from '@tabler/icons-react';
import { type KeyboardEvent, type ReactNode, useEffect, useRef, useState } from 'react';
import classes from './assistant.module.css';

const LONGEST = 4000;

interface Props {
  conversationId: string | null;
  about?: string;
  isBusy: boolean;
  onAsk: (question: string) => Promise<boolean>;
}

export function Composer({ conversationId, about, isBusy, onAsk }: Props): ReactNode {
  const [text, setText] = useState('');
  const field = useRef<HTMLTextAreaElement>(null);

  // After the palette, which gives the focus back as it closes.
  useEffect(() => {
    const timer = setTimeout(() => field.current?.focus(), 50);
    return () => clearTimeout(timer);
  }, [conversationId]);

  const isTooLong = text.length > LONGEST;
  const isReady = text.trim() !== '' && !isTooLong && !isBusy;

  async function submit(): Promise<void> {
    if (isReady && (await onAsk(text)))
      setText((now) => (now.startsWith(text) ? now.slice(text.length) : now));
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || event.shiftKey || event.nativeEvent.isComposing) return;
    event.preventDefault();
    void submit();
  }

  return (
    <div className={classes.composer}>
      <Textarea
        ref={field}
        aria-label="Your question"
        placeholder={
          about ? `Ask about this ${about.toLowerCase()}, or anything else…` : 'Ask a question…'
        }
        autosize
        minRows={2}
        maxRows={8}
        value={text}
        error={isTooLong && `Keep it to ${LONGEST} characters.`}
        onChange={({ currentTarget }) => setText(currentTarget.value)}
        onKeyDown={onKeyDown}
        rightSectionWidth={44}
        rightSection={
          <ActionIcon
            aria-label="Ask"
            variant="filled"
            color="var(--mantine-primary-color-filled)"
            disabled={!isReady}
            onClick={() => void submit()}
          >
            <IconArrowUp size={16} />
          </ActionIcon>
        }
      />
    </div>
  );
}
