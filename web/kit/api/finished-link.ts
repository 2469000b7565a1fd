// A record and its background job are read from different subgraphs, the record first. If the job
// ends in between, the answer holds a finished job beside a record without its results, and a screen
// would stop waiting for them. So an answer that is the first to show a job as finished is asked for again.
import { ApolloLink } from '@apollo/client';
import { OperationTypeNode } from 'graphql';
import { type Observable, of, switchMap } from 'rxjs';
import { isRecord } from './failure.ts';

const knownFinished = new Set<unknown>();

function finishedJobsIn(value: unknown): unknown[] {
  if (!isRecord(value)) return [];
  if (value.__typename !== 'AsyncJob') return Object.values(value).flatMap(finishedJobsIn);
  return value.isFinished ? [value.id] : [];
}

export const finishedLink = new ApolloLink((operation, forward) => {
  if (operation.operationType !== OperationTypeNode.QUERY) return forward(operation);

  function read(): Observable<ApolloLink.Result> {
    const knownBefore = new Set(knownFinished);

    return forward(operation).pipe(
      switchMap((result) => {
        const news = finishedJobsIn(result.data).filter((id) => !knownBefore.has(id));
        for (const id of news) knownFinished.add(id);
        return news.length > 0 ? read() : of(result);
      }),
    );
  }
  return read();
});
