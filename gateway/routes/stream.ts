import type { FastifyInstance } from 'fastify';
import {
  type DocumentNode,
  getOperationAST,
  GraphQLError,
  OperationTypeNode,
  parse,
} from 'graphql';
import { createHandler } from 'graphql-sse/lib/use/fastify';
import { isUuid } from '../../subgraphs/kit/database/sql.ts';
import { ApiError, invalid } from '../../subgraphs/kit/errors.ts';
import { explainFailure } from '../../subgraphs/kit/explain-failure.ts';
import { LIMITS } from '../../subgraphs/kit/limits.ts';
import { userIdOf } from '../../subgraphs/kit/runtime/caller.ts';
import { refuseOversizedJson } from '../../subgraphs/kit/text/json.ts';
import { admitSignedIn, type Door, identifyAgain } from '../door.ts';
import type { Federation } from '../graphql/federation.ts';
import { follow } from '../graphql/follow.ts';
import { planSubscription } from '../graphql/plan-subscription.ts';

/** graphql-sse, with a connection for each subscription. */
export function streamRoutes(server: FastifyInstance, door: Door, federation: Federation): void {
  const openStreams = new Map<string, number>();
  const count = (userId: string, change: number): unknown =>
    openStreams.set(userId, (openStreams.get(userId) ?? 0) + change);

  const handler = createHandler({
    authenticate: () => null,

    async onSubscribe({ raw: request, context: { reply } }, params) {
      const closing = new AbortController();
      reply.raw.once('close', () => closing.abort());

      const caller = await admitSignedIn(door, request, reply);
      const userId = userIdOf(caller);
      if ((openStreams.get(userId) ?? 0) >= LIMITS.openStreams) {
        throw new ApiError(
          'rate_limited',
          'too_many_streams',
          `At most ${LIMITS.openStreams} subscriptions may be open.`,
          5,
        );
      }

      refuseOversizedJson(request.body);
      const { variables, operationName } = params;
      const document = parseQuery(params.query);
      const operation = getOperationAST(document, operationName);
      if (operation?.operation !== OperationTypeNode.SUBSCRIPTION) {
        throw invalid('malformed_request', 'Send queries and mutations to /graphql.');
      }

      const { query, key, topic, id } = planSubscription(document, operation, variables);
      if (!closing.signal.aborted) count(userId, 1);
      closing.signal.addEventListener('abort', () => count(userId, -1));

      return follow({
        bus: door.bus,
        topics: [
          [topic, typeof id === 'string' && isUuid(id) ? id : userId],
          ['access', userId],
        ],
        key,
        // The response has begun, so a failure can only be told as the stream's last result.
        read: () =>
          identifyAgain(door, request, caller)
            .then((present) => federation.run(present, { query, variables, operationName }))
            .catch((error: unknown) => ({ errors: [explainFailure(error, door.log).toJSON()] })),
        closed: closing.signal,
      });
    },
  });

  server.post('/graphql/stream', (request, reply) => handler(request, reply));
}

function parseQuery(query: string): DocumentNode {
  try {
    return parse(query, { maxTokens: LIMITS.queryTokens });
  } catch (error) {
    throw error instanceof GraphQLError ? invalid('malformed_request', error.message) : error;
  }
}
