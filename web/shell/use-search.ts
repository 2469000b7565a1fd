import { useEffect, useEffectEvent, useState } from 'react';
import type { SearchHit, SearchSource } from '../kit/features/feature.ts';
import { loadCode } from '../kit/features/lazy.ts';
import { useEntries } from '../kit/features/registry.ts';

interface Found {
  source: SearchSource;
  hits: SearchHit[];
  hasFailed: boolean;
}

async function ask(source: SearchSource, text: string): Promise<Found> {
  try {
    const { default: search } = await loadCode(source.load);
    return { source, hits: await search(text), hasFailed: false };
  } catch {
    return { source, hits: [], hasFailed: true };
  }
}

/** Asks every feature's search source once typing pauses. */
export function useSearch(text: string): { found: Found[]; isSearching: boolean } {
  const sources = useEntries((feature) => feature.search);
  const [answer, setAnswer] = useState<{ text: string; found: Found[] }>({ text: '', found: [] });

  const askAll = useEffectEvent(() => Promise.all(sources.map((source) => ask(source, text))));
  const isWorthAsking = text.length >= 2;

  useEffect(() => {
    if (!isWorthAsking) return undefined;

    let isCurrent = true;
    const timer = setTimeout(async () => {
      const found = await askAll();
      if (isCurrent) setAnswer({ text, found });
    }, 150);

    return () => {
      isCurrent = false;
      clearTimeout(timer);
    };
  }, [text, isWorthAsking]);

  // Hits for other words are never shown, since Enter would open one of them.
  const isAnswered = answer.text === text;
  return { found: isAnswered ? answer.found : [], isSearching: isWorthAsking && !isAnswered };
}
