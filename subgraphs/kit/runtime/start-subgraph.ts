import { type DocumentNode, execute, parse } from 'graphql';
import QuickLRU from 'quick-lru';
import { rateLimits } from '../access/rate-limits.ts';
import { startWorkers } from '../background/start-workers.ts';
import { connectDatabase, loginOf } from '../database/connect.ts';
import { database } from '../database/database.ts';
import { takeTurns } from '../database/turns.ts';
import { explainFailure } from '../explain-failure.ts';
import { buildSchema } from '../graphql/build-schema.ts';
import { readTypeDefs } from '../graphql/type-defs.ts';
import { type Caller, systemCaller } from './caller.ts';
import { type Context, newContext, transaction } from './context.ts';
import type { Subgraph } from './feature.ts';
import { statementsRun } from './metrics.ts';
import type { Runtime } from './runtime.ts';
import type { SubgraphService } from './service.ts';

export interface RunningSubgraph extends SubgraphService {
  /** Gives the function that lets them finish and stops them. */
  startWorkers(): () => Promise<void>;
  stop(): Promise<void>;
}

export async function startSubgraph(
  subgraph: Subgraph,
  runtime: Runtime,
): Promise<RunningSubgraph> {
  const { name, features } = subgraph;
  const schema = buildSchema(readTypeDefs(name), features, runtime.registry.restrictions);
  const procedures = features.flatMap((feature) => feature.procedures ?? []);

  // A pool apart for rate limits: a transaction that waited on its own pool could wait forever.
  const login = loginOf(runtime.config.databaseUrl, runtime.keys, name);
  const [orm, limitsOrm] = await Promise.all([connectDatabase(login), connectDatabase(login, 2)]);
  const limits = rateLimits(limitsOrm.em.getKnex(), runtime);

  // Only the gateway writes these documents, from its query plans, so they need no validation.
  const documents = new QuickLRU<string, DocumentNode>({ maxSize: 1000 });

  const contextOf = (caller: Caller, operation: string | null = null): Context =>
    newContext(caller, runtime, {
      log: runtime.log.child({ requestId: caller.requestId, subgraph: name }),
      db: database(orm, () => statementsRun.inc({ source: caller.source })),
      rateLimits: limits,
      operation,
    });

  for (const { onStart } of features) {
    if (!onStart) continue;

    await transaction(contextOf(systemCaller('worker'), 'start'), async (ctx) => {
      // Several processes may be starting together.
      await takeTurns(ctx, 'start');
      await onStart(ctx);
    });
  }

  return {
    async execute(caller, { query, variables }) {
      const document = documents.get(query) ?? parse(query);
      documents.set(query, document);

      const ctx = contextOf(caller);
      const { data, errors } = await execute({
        schema,
        document,
        variableValues: variables,
        contextValue: ctx,
      });

      return {
        data,
        errors: errors?.map((error) => {
          const { message, extensions } = explainFailure(error.originalError ?? error, ctx.log);
          return { message, extensions, path: error.path };
        }),
        grants: ctx.grants === caller.grants ? undefined : ctx.grants,
        isReplay: ctx.isReplay,
      };
    },

    async invoke(caller, procedureName, input) {
      const ctx = contextOf(caller, procedureName);
      try {
        const implementation = procedures.find((candidate) => candidate.name === procedureName);
        if (!implementation) throw new Error(`${name} has no procedure ${procedureName}`);
        return await implementation.run(ctx, input);
      } catch (error) {
        throw explainFailure(error, ctx.log);
      }
    },

    startWorkers: () => startWorkers(subgraph, contextOf),

    async stop() {
      await Promise.all([orm.close(true), limitsOrm.close(true)]);
    },
  };
}
