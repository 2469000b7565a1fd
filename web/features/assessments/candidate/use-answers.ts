import { useCallbackRef, useInterval, useSessionStorage, useWindowEvent } from '@mantine/hooks';
import { useState } from 'react';
import { useAction } from '../../../kit/index.ts';
import { type AssessmentQuestionFragment, SaveAssessmentDocument } from './candidate.generated.ts';

type Texts = Record<number, string>;

interface Answers {
  textOf: (section: AssessmentQuestionFragment) => string;
  change: (position: number, text: string) => void;
  unsaved: { position: number; text: string }[];
  hasFailed: boolean;
  forget: () => void;
}

/** A link may be used 20 times a minute, and uploads need some of those. */
const SAVE_MS = 6000;

/** What is typed waits in the tab's own storage until the server has it, so a reload loses nothing. */
export function useAnswers(token: string): Answers {
  const [typed, setTyped] = useState<Texts>({});
  const [hasFailed, setHasFailed] = useState(false);
  const [waiting, setWaiting, forget] = useSessionStorage<Texts>({
    key: `assessment ${token.split('.')[0]}`,
    defaultValue: {},
    getInitialValueInEffect: false,
  });
  const save = useAction(SaveAssessmentDocument, { refetch: false });
  const unsaved = Object.entries(waiting).map(([position, text]) => ({
    position: Number(position),
    text,
  }));

  async function send(): Promise<void> {
    if (unsaved.length === 0 || save.isPending) return;

    const isSaved = await save.run({ token, answers: unsaved });
    setHasFailed(!isSaved);
    if (!isSaved) return;

    setTyped((now) => ({ ...now, ...waiting }));
    setWaiting((now) =>
      Object.fromEntries(
        Object.entries(now).filter(([position, text]) => waiting[Number(position)] !== text),
      ),
    );
  }

  // A new function would restart the interval at each keystroke.
  const tick = useCallbackRef(() => void send());
  useInterval(tick, SAVE_MS, { autoInvoke: true });
  useWindowEvent('visibilitychange', () => void (document.hidden && send()));

  return {
    textOf: ({ position, text }) => waiting[position] ?? typed[position] ?? text,
    change: (position, text) => setWaiting((now) => ({ ...now, [position]: text })),
    unsaved,
    hasFailed,
    forget,
  };
}
