import { useDebouncedCallback, useWindowEvent } from '@mantine/hooks';
import { useRef, useState } from 'react';
import { refetchScreen, useAction } from '../../../kit/index.ts';
import {
  CreateScorecardDocument,
  type ScorecardAnswersInput,
  UpdateScorecardDocument,
} from '../scorecards.generated.ts';

interface Saved {
  id: string;
  version?: number | null;
}

interface Draft {
  state: 'untouched' | 'saving' | 'saved' | 'failed';
  /** Saves once typing pauses. */
  change: (answers: ScorecardAnswersInput) => void;
  /** Null if it could not be saved. */
  saveNow: (answers: ScorecardAnswersInput) => Promise<Saved | null>;
}

export function useDraft(interviewId: string, own: Saved | null | undefined): Draft {
  const [state, setState] = useState<Draft['state']>('untouched');
  const create = useAction(CreateScorecardDocument, { refetch: false });
  const update = useAction(UpdateScorecardDocument, { refetch: false });

  // Saves take turns, since each needs the version that the one before it made.
  const queue = useRef<Promise<Saved | null>>(Promise.resolve(null));
  const known = useRef<Saved | null>(null);
  const newest = useRef<ScorecardAnswersInput | null>(null);

  async function send(answers: ScorecardAnswersInput): Promise<Saved | null> {
    // After a save from another device was reported, `own` is the newer, and this one replaces it.
    const base = (own?.version ?? 0) > (known.current?.version ?? 0) ? own : known.current;
    const payload = base
      ? (await update.run({ scorecardId: base.id, expectedVersion: base.version ?? 0, answers }))
          ?.scorecardUpdate
      : (await create.run({ interviewId, answers }))?.scorecardCreate;

    const saved = payload?.scorecard ?? null;
    known.current = saved ?? known.current;

    // It may have been begun on another device.
    if (!saved && !base) await refetchScreen();
    if (newest.current === answers) setState(saved ? 'saved' : 'failed');
    return saved;
  }

  function enqueue(answers: ScorecardAnswersInput): Promise<Saved | null> {
    queue.current = queue.current.then(() => send(answers));
    return queue.current;
  }

  const later = useDebouncedCallback(enqueue, { delay: 800, flushOnUnmount: true });
  // A phone may never wake a page that it has put away.
  useWindowEvent('visibilitychange', () => later.flush());

  function begin(answers: ScorecardAnswersInput): void {
    newest.current = answers;
    setState('saving');
  }

  return {
    state,
    change(answers) {
      begin(answers);
      later(answers);
    },
    saveNow(answers) {
      begin(answers);
      later.cancel();
      return enqueue(answers);
    },
  };
}
