import type { TypedDocumentNode } from '@apollo/client';
import { useQuery } from '@apollo/client/react';
import { untypedVariables } from './untyped-variables.ts';
import { type Page, type Pages, useLaterPages } from './use-later-pages.ts';

export interface PagedList<Row> extends Pages<Row> {
  /** True only while there is nothing to show yet. */
  isLoading: boolean;
  error: unknown;
  refetch: () => void;
}

/** Reads a connection whose query takes `$after` and selects `pageInfo { ...PageInfo }`. */
export function usePagedList<Data, Variables extends object, Row extends { id: string }>(
  document: TypedDocumentNode<Data, Variables>,
  variables: NoInfer<Variables>,
  select: (data: Data) => Page<Row> | null | undefined,
): PagedList<Row> & { data: Data | undefined } {
  const result = useQuery(untypedVariables(document), { variables });

  // The old rows stay while a new filter loads, so that typing does not make the list flash.
  const data = result.error ? undefined : (result.data ?? result.previousData);
  const pages = useLaterPages(document, variables, select, {
    first: data && select(data),
    isReading: result.loading,
    isOutdated: !result.data,
  });

  return {
    ...pages,
    data,
    isLoading: result.loading && !data,
    error: result.error,
    refetch: () => void result.refetch().catch(() => null),
  };
}
