import type { TypedDocumentNode } from '@apollo/client';
import { useEffect, useEffectEvent, useState } from 'react';
import { toastFailure } from '../ui/toast.ts';
import { client } from './client.ts';
import { untypedVariables } from './untyped-variables.ts';

export interface Page<Row> {
  nodes: Row[];
  pageInfo: { endCursor?: string | null; hasNextPage: boolean };
}

export interface Pages<Row> {
  rows: Row[];
  hasMore: boolean;
  isLoadingMore: boolean;
  loadMore: () => void;
}

interface Beginning<Row> {
  first: Page<Row> | null | undefined;
  isReading: boolean;
  /** The page is shown only until one for the present variables has come. */
  isOutdated?: boolean;
}

/** Reads on from a first page that came by another query. */
export function useLaterPages<Data, Variables extends object, Row extends { id: string }>(
  document: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  select: (data: Data) => Page<Row> | null | undefined,
  { first, isReading, isOutdated }: Beginning<Row>,
): Pages<Row> {
  const key = JSON.stringify(variables);
  const [loaded, setLoaded] = useState<{ key: string; pages: Page<Row>[] }>({ key, pages: [] });
  const [isLoadingMore, setIsLoadingMore] = useState(false);
  const later = loaded.key === key ? loaded.pages : [];
  const pages = first ? [first, ...later] : [];

  async function readOn(kept: Page<Row>[], count: number): Promise<Page<Row>[]> {
    const last = kept.at(-1) ?? first;
    if (kept.length === count || !last?.pageInfo.hasNextPage) return kept;

    const next = await client.query({
      query: untypedVariables(document),
      variables: { ...variables, after: last.pageInfo.endCursor },
      fetchPolicy: 'network-only',
    });

    const page = next.data && select(next.data);
    return page ? readOn([...kept, page], count) : kept;
  }

  function show(reading: Promise<Page<Row>[]>): Promise<void> {
    return reading.then((read) => setLoaded({ key, pages: read }), toastFailure);
  }

  function loadMore(): void {
    if (isLoadingMore || isOutdated) return;

    setIsLoadingMore(true);
    void show(readOn(later, later.length + 1)).finally(() => setIsLoadingMore(false));
  }

  // When the first page is read again, so are the rest: nobody loses their place to a change.
  const readLaterAgain = useEffectEvent(() => later.length > 0 && show(readOn([], later.length)));
  useEffect(() => {
    if (!isReading) void readLaterAgain();
  }, [isReading]);

  const rowsById = new Map(pages.flatMap((page) => page.nodes).map((row) => [row.id, row]));
  const hasMore = pages.at(-1)?.pageInfo.hasNextPage ?? false;
  return { rows: [...rowsById.values()], hasMore, isLoadingMore, loadMore };
}
