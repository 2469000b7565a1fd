import { z } from 'zod';
import { ApiError } from '../../subgraphs/kit/errors.ts';
import type { Caller } from '../../subgraphs/kit/runtime/caller.ts';
import type { Federation } from '../graphql/federation.ts';
import type { PersistedQuery } from './catalogue.ts';
import { runOperation } from './named-operations.ts';
import { type Row, rowsOf } from './table.ts';

export interface Page {
  rows: Row[];
  /** Null on the last page. */
  next: string | null;
}

const paged = z.object({
  pageInfo: z.object({ hasNextPage: z.boolean(), endCursor: z.string().nullable() }),
});

export async function readPage(
  federation: Federation,
  caller: Caller,
  query: PersistedQuery,
  variables: Record<string, unknown>,
): Promise<Page> {
  const [answer] = Object.values(await runOperation(federation, caller, query, variables));
  if (answer === null) {
    throw new ApiError('not_found', 'not_found', 'It does not exist, or you may not see it.');
  }

  const pageInfo = query.table.isPaged ? paged.parse(answer).pageInfo : null;
  return {
    rows: rowsOf(query.table, answer),
    next: pageInfo?.hasNextPage ? pageInfo.endCursor : null,
  };
}
