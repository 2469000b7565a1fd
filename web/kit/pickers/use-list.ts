import { useQuery } from '@apollo/client/react';
import { ReferenceBundleDocument, type ReferenceBundleQuery } from './pickers.generated.ts';

// By GET, so that the browser keeps the answer and asks only whether it has changed.
const context = { uri: '/graphql/reference', fetchOptions: { method: 'GET' } };

interface List {
  query: Pick<useQuery.Result<ReferenceBundleQuery>, 'loading' | 'error'>;
  entries: ReferenceBundleQuery['referenceBundle'][number]['entries'] | undefined;
}

/** One of the lists that administrators edit, retired entries included. All come in one request. */
export function useList(vocabulary: string): List {
  const query = useQuery(ReferenceBundleDocument, { context });
  const list = query.data?.referenceBundle.find(({ key }) => key === vocabulary);

  return { query, entries: list?.entries };
}
