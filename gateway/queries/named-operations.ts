import {
  type DocumentNode,
  getOperationAST,
  type GraphQLFormattedError,
  type OperationDefinitionNode,
  OperationTypeNode,
  parse,
  print,
  separateOperations,
} from 'graphql';
import { ApiError, ERROR_TYPES } from '../../subgraphs/kit/errors.ts';
import type { Caller } from '../../subgraphs/kit/runtime/caller.ts';
import type { Federation } from '../graphql/federation.ts';

/** A query that the product itself wrote down, with the fragments that it uses. */
export interface NamedOperation {
  name: string;
  body: string;
  document: DocumentNode;
  /** It and its variables may carry descriptions. */
  definition: OperationDefinitionNode;
}

/** The queries in a GraphQL text, by name. Throws on anything that could make a change. */
export function readOperations(source: string): Map<string, NamedOperation> {
  return new Map(
    Object.entries(separateOperations(parse(source))).map(([name, document]) => {
      const definition = getOperationAST(document);
      if (!name || definition?.operation !== OperationTypeNode.QUERY) {
        throw new Error(`${name || 'An operation'} must be a query with a name`);
      }
      return [name, { name, body: print(document), document, definition }];
    }),
  );
}

/**
 * Runs it as the caller, with the limits, guards and omission of any other request. Any error is
 * thrown as an `ApiError`, so that a part of an answer is never taken for the whole.
 */
export async function runOperation(
  federation: Federation,
  caller: Caller,
  { name, body }: NamedOperation,
  variables: Record<string, unknown> = {},
): Promise<Record<string, unknown>> {
  const { data, errors } = await federation.run(caller, {
    query: body,
    operationName: name,
    variables,
  });

  if (errors?.[0]) throw apiErrorOf(errors[0]);
  return data ?? {};
}

function apiErrorOf({ message, extensions = {} }: GraphQLFormattedError): ApiError {
  const type = ERROR_TYPES.find((known) => known === extensions.type) ?? 'server_error';
  const wait = Number(extensions.retryAfterSeconds) || undefined;
  return new ApiError(type, String(extensions.code), message, wait);
}
