import { ApolloGateway, type GraphQLDataSource } from '@apollo/gateway';
import { ApolloServer, type HTTPGraphQLRequest, type HTTPGraphQLResponse } from '@apollo/server';
import * as disabled from '@apollo/server/plugin/disabled';
import type { FormattedExecutionResult } from 'graphql';
import { describeError } from '../../subgraphs/kit/explain-failure.ts';
import { readSupergraph } from '../../subgraphs/kit/graphql/directives.ts';
import { LIMITS } from '../../subgraphs/kit/limits.ts';
import type { Caller } from '../../subgraphs/kit/runtime/caller.ts';
import type { Runtime } from '../../subgraphs/kit/runtime/runtime.ts';
import type { SubgraphRequest } from '../../subgraphs/kit/runtime/service.ts';
import { SUBGRAPH_NAMES, type SubgraphName } from '../../subgraphs/kit/runtime/subgraph-names.ts';
import { admitOperations } from './admit-operations.ts';
import { omitWithheldFields } from './omission.ts';
import { shapeErrors } from './shape-errors.ts';

/** The composed schema. Every client goes through it, with the same limits and omission. */
export interface Federation {
  answer(caller: Caller, request: HTTPGraphQLRequest): Promise<HTTPGraphQLResponse>;
  run(
    caller: Caller,
    request: SubgraphRequest & { operationName?: string },
  ): Promise<FormattedExecutionResult>;
  stop(): Promise<void>;
}

export async function startFederation(runtime: Runtime): Promise<Federation> {
  // Without this, the gateway's constructor probes cloud metadata addresses and reports to Apollo.
  process.env.APOLLO_TELEMETRY_DISABLED = 'true';

  // Apollo's own messages can quote variables.
  const report = (error: unknown): void =>
    runtime.log.error({ error: describeError(error) }, 'apollo');
  const logger = { debug() {}, info() {}, warn() {}, error: report };

  const sources = new Map<string, GraphQLDataSource>(
    SUBGRAPH_NAMES.map((name) => [name, dataSource(runtime, name)]),
  );
  const gateway = new ApolloGateway({
    supergraphSdl: readSupergraph(),
    __exposeQueryPlanExperimental: false,
    logger,
    buildService({ name }) {
      const source = sources.get(name);
      if (!source) throw new Error(`The composed schema names an unknown subgraph, ${name}`);
      return source;
    },
  });
  gateway.executor = omitWithheldFields(gateway.executor, runtime.registry.restrictions);

  const server = new ApolloServer<Caller>({
    gateway,
    logger,
    introspection: true,
    persistedQueries: false,
    includeStacktraceInErrorResponses: false,
    stopOnTerminationSignals: false,
    parseOptions: { maxTokens: LIMITS.queryTokens },
    plugins: [
      admitOperations,
      shapeErrors(runtime.log),
      disabled.ApolloServerPluginCacheControlDisabled(),
      disabled.ApolloServerPluginLandingPageDisabled(),
      disabled.ApolloServerPluginSchemaReportingDisabled(),
      disabled.ApolloServerPluginUsageReportingDisabled(),
    ],
  });
  await server.start();

  return {
    answer: (caller, httpGraphQLRequest) =>
      server.executeHTTPGraphQLRequest({ httpGraphQLRequest, context: async () => caller }),

    async run(caller, request) {
      const { body } = await server.executeOperation(request, { contextValue: caller });
      return body.kind === 'single' ? body.singleResult : body.initialResult;
    },

    stop: () => server.stop(),
  };
}

function dataSource(runtime: Runtime, name: SubgraphName): GraphQLDataSource {
  return {
    async process({ request: { query = '', variables }, context, ...options }) {
      if (!isCaller(context)) throw new Error('A subgraph was asked without a caller');

      const { grants, isReplay, ...response } = await runtime
        .service(name)
        .execute(context, { query, variables });
      if (grants) context.grants = grants;
      if (isReplay && 'incomingRequestContext' in options) {
        options.incomingRequestContext.response?.http?.headers.set('idempotency-replayed', 'true');
      }
      return response;
    },
  };
}

function isCaller(context: object): context is Caller {
  return 'actor' in context;
}
