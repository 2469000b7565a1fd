import { getOperationAST, OperationTypeNode, parse } from 'graphql';
import { createClient } from 'graphql-sse';
import { csrfHeaders } from '../kit/api/session.ts';

interface Request {
  query: string;
  variables?: Record<string, unknown>;
  operationName?: string | null;
}

type Answer = Promise<object> | AsyncIterable<object>;

const stream = createClient({ url: '/graphql/stream', headers: csrfHeaders, retryAttempts: 0 });

/** Read from the text: GraphiQL's own tree and name still are the last tab's just after a switch. */
function operationIn({ query, operationName }: Request) {
  try {
    const document = parse(query);
    return getOperationAST(document, operationName) ?? getOperationAST(document);
  } catch {
    // The server says what is wrong with it.
    return null;
  }
}

/** Sends an operation as the person who is signed in. */
export function fetcher(request: Request): Answer {
  const definition = operationIn(request);
  const named = { ...request, operationName: definition?.name?.value };

  return definition?.operation === OperationTypeNode.SUBSCRIPTION
    ? stream.iterate(named)
    : post(named);
}

async function post(request: Request) {
  const response = await fetch('/graphql', {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...(await csrfHeaders()) },
    body: JSON.stringify(request),
  });
  return response.json();
}
