import type { ApolloServerPlugin } from '@apollo/server';
import type { GraphQLFormattedError } from 'graphql';
import type { Logger } from 'pino';
import { ERROR_TYPES, type ErrorType } from '../../subgraphs/kit/errors.ts';
import type { Caller } from '../../subgraphs/kit/runtime/caller.ts';
import { HTTP_STATUS } from '../http-errors.ts';
import { nameMistake } from './name-mistake.ts';

interface Shaped extends GraphQLFormattedError {
  extensions: {
    type: ErrorType;
    code: unknown;
    requestId: string;
    retryAfterSeconds?: unknown;
    quotaResetAt?: unknown;
    allowed?: string[];
  };
}

const CALLERS_FAULT = new Set<unknown>([
  'GRAPHQL_PARSE_FAILED',
  'GRAPHQL_VALIDATION_FAILED',
  'OPERATION_RESOLUTION_FAILURE',
  'BAD_USER_INPUT',
  'BAD_REQUEST',
]);

/** Gives every error `extensions {type, code, requestId}`, and hides the message of an unplanned one. */
export function shapeErrors(log: Logger): ApolloServerPlugin<Caller> {
  function shape(error: GraphQLFormattedError, requestId: string): Shaped {
    const { code, retryAfterSeconds, quotaResetAt } = error.extensions ?? {};
    const type = ERROR_TYPES.find((known) => known === error.extensions?.type);
    if (type)
      return { ...error, extensions: { type, code, requestId, retryAfterSeconds, quotaResetAt } };

    if (CALLERS_FAULT.has(code) || error.message.startsWith('Variable "$')) {
      const { message, ...mistake } = nameMistake(error.message);
      return { ...error, message, extensions: { type: 'validation_error', ...mistake, requestId } };
    }

    log.error({ requestId, code, path: error.path }, 'a query could not be completed');
    const extensions = { type: 'server_error', code: 'server_error', requestId } as const;
    return { message: 'Something went wrong on our side.', path: error.path, extensions };
  }

  return {
    requestDidStart: async () => ({
      async willSendResponse({ response: { body, http }, contextValue: { requestId } }) {
        if (body.kind !== 'single' || !body.singleResult.errors) return;

        const errors = body.singleResult.errors.map((error) => shape(error, requestId));
        body.singleResult.errors = errors;

        // An operation that ran answers 200, unless the caller should wait and send it again.
        const limited = errors.find(({ extensions }) => extensions.type === 'rate_limited');
        const decisive = limited ?? (body.singleResult.data === undefined ? errors[0] : undefined);
        if (decisive) http.status = HTTP_STATUS[decisive.extensions.type];
        if (limited) http.headers.set('retry-after', String(limited.extensions.retryAfterSeconds));
      },
    }),
  };
}
