import { readFileSync } from 'node:fs';
import { buildSchema, type GraphQLSchema } from 'graphql';
import { z } from 'zod';
import { holds, holdsEverywhere } from '../../subgraphs/kit/access/grants.ts';
import type { Permission } from '../../subgraphs/kit/access/permissions.ts';
import { permissionOf, readSupergraph } from '../../subgraphs/kit/graphql/directives.ts';
import type { RateLimitName } from '../../subgraphs/kit/limits.ts';
import type { Caller } from '../../subgraphs/kit/runtime/caller.ts';
import { type NamedOperation, readOperations } from './named-operations.ts';
import { type Parameter, parametersOf } from './parameters.ts';
import { type Table, tableOf } from './table.ts';

export interface PersistedQuery extends NamedOperation {
  parameters: Parameter[];
  table: Table;
  isOpenTo(caller: Caller): boolean;
  /** What a run counts against, beyond the limit of requests. */
  bucket: RateLimitName | null;
}

/** These do what an export does, so they take its permission and count against its limit. */
const EXPORTS: Partial<Record<string, Permission>> = { candidates: 'candidate.export' };

const MANIFEST = new URL('../../schema/persisted-queries.json', import.meta.url);
const manifest = z.object({ operations: z.array(z.object({ body: z.string() })) });

export function readCatalogue(): Map<string, PersistedQuery> {
  const schema = buildSchema(readSupergraph(), { assumeValid: true });
  const { operations } = manifest.parse(JSON.parse(readFileSync(MANIFEST, 'utf8')));

  return new Map(
    operations
      .flatMap(({ body }) => [...readOperations(body).values()])
      .map((operation) => [operation.name, persistedQuery(schema, operation)]),
  );
}

function persistedQuery(schema: GraphQLSchema, operation: NamedOperation): PersistedQuery {
  const table = tableOf(operation);
  const toRead = permissionOf(schema.getQueryType()?.getFields()[table.rootField]?.astNode);
  const toExport = EXPORTS[operation.name];
  const listBucket = table.isPaged ? 'paged_queries' : null;

  return {
    ...operation,
    table,
    parameters: parametersOf(schema, operation),
    bucket: toExport ? 'export' : listBucket,
    isOpenTo: (caller) =>
      (!toRead || holds(caller, toRead)) && (!toExport || holdsEverywhere(caller, toExport)),
  };
}
