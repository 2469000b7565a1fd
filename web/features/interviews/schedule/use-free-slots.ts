import { useSubscription } from '@apollo/client/react';
import { useEffect, useEffectEvent, useState } from 'react';
import { useAction } from '../../../kit/index.ts';
import {
  FollowSlotsDocument,
  RequestSlotsDocument,
  type RequestSlotsMutationVariables,
} from './schedule.generated.ts';

interface FreeSlots {
  /** The last that were found, which stay while others are looked for. Null if that failed. */
  slots: string[] | null | undefined;
  isSearching: boolean;
}

/** Starts a search whenever its terms change, and follows its job. */
export function useFreeSlots(input: RequestSlotsMutationVariables['input']): FreeSlots {
  const terms = JSON.stringify(input);
  const [asked, setAsked] = useState<{ terms: string; id: string }>();
  const [found, setFound] = useState<{ terms: string; slots: string[] | null }>();

  const { run } = useAction(RequestSlotsDocument, { refetch: false, onUserErrors: () => true });
  const request = useEffectEvent(() => run(input));

  useEffect(() => {
    let isWanted = true;

    void request().then((data) => {
      if (!isWanted) return;

      const id = data?.slotSuggestionRequest.asyncJob?.id;
      if (id) setAsked({ terms, id });
      else setFound({ terms, slots: null });
    });
    return () => {
      isWanted = false;
    };
  }, [terms]);

  useSubscription(FollowSlotsDocument, {
    variables: { id: asked?.id ?? '' },
    skip: asked?.terms !== terms,
    ignoreResults: true,
    onError: () => setFound({ terms, slots: null }),
    onData: ({ data: result }) => {
      const job = result.data?.asyncJobUpdated;
      if (job?.isFinished) setFound({ terms, slots: job.suggestedSlots ?? null });
    },
  });

  return { slots: found?.slots, isSearching: found?.terms !== terms };
}
