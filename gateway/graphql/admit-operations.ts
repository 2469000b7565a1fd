import type { ApolloServerPlugin } from '@apollo/server';
import { OperationTypeNode } from 'graphql';
import { invalid, unauthenticated } from '../../subgraphs/kit/errors.ts';
import { hasPublicName } from '../../subgraphs/kit/graphql/directives.ts';
import type { Caller } from '../../subgraphs/kit/runtime/caller.ts';
import { measureOperation } from './measure-operation.ts';

/** Refuses what can be refused from the operation alone, before any subgraph is asked. */
export const admitOperations: ApolloServerPlugin<Caller> = {
  requestDidStart: async () => ({
    async didResolveOperation({ schema, document, operation, request, contextValue: caller }) {
      if (!operation) {
        throw invalid(
          'malformed_request',
          'Name one of the document’s operations in operationName.',
        );
      }

      const roots = measureOperation(schema, document, operation, request.variables).filter(
        ({ name }) => name.value !== '__typename',
      );

      if (!caller.actor.userId && roots.some(({ name }) => !hasPublicName(name.value))) {
        throw unauthenticated();
      }
      if (operation.operation === OperationTypeNode.SUBSCRIPTION) {
        throw invalid('malformed_request', 'Send subscriptions to /graphql/stream.');
      }
      if (operation.operation === OperationTypeNode.MUTATION && roots.length > 1) {
        throw invalid('one_mutation_per_request', 'Send one mutation in each request.');
      }
    },
  }),
};
