import { composeServices } from '@apollo/composition';
import { lexicographicSortSchema, printSchema } from 'graphql';
import { readTypeDefs } from '../../subgraphs/kit/graphql/type-defs.ts';
import { SUBGRAPH_NAMES } from '../../subgraphs/kit/runtime/subgraph-names.ts';
import { allowOutages } from './allow-outages.ts';

export function compose(): { supergraph: string; api: string } {
  const result = composeServices(
    SUBGRAPH_NAMES.map((name) => ({ name, url: name, typeDefs: allowOutages(name, readTypeDefs(name)) })),
  );
  if (result.errors) throw new Error(result.errors.map(({ message }) => message).join('\n'));

  const api = lexicographicSortSchema(result.schema.toAPISchema().toGraphQLJSSchema());
  return { supergraph: `${result.supergraphSdl}\n`, api: `${printSchema(api)}\n` };
}
