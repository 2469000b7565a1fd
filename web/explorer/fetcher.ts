import { type DocumentNode, getOperationAST, OperationTypeNode } from 'graphql';
import { createClient } from 'graphql-sse';
import { csrfHeaders } from '../kit/api/session.ts';

interface Request {
  query: string;
  variables?: Record<string, unknown>;
  operationName?: string | null;
}

type Answer = Promise<object> | AsyncIterable<object>;

const stream = createClient({ url: '/graphql/stream', headers: csrfHeaders, retryAttempts: 0 });

/** Sends an operation as the person who is signed in. */
export function fetcher(request: Request, options?: { documentAST?: DocumentNode }): Answer {
  const operationName = request.operationName ?? undefined;
  const definition = options?.documentAST && getOperationAST(options.documentAST, operationName);

  return definition?.operation === OperationTypeNode.SUBSCRIPTION
    ? stream.iterate({ ...request, operationName })
    : post(request);
}

async function post(request: Request) {
  const response = await fetch('/graphql', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...(await csrfHeaders()) },
    body: JSON.stringify(request),
  });
  return response.json();
}
