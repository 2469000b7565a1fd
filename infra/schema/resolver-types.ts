import { readFileSync } from 'node:fs';
import { relative } from 'node:path';
import type { CodegenConfig } from '@graphql-codegen/cli';
import { type DocumentNode, Kind, print, visit } from 'graphql';
import { filesOf, readTypeDefs } from '../../subgraphs/kit/graphql/type-defs.ts';
import type { SubgraphName } from '../../subgraphs/kit/runtime/subgraph-names.ts';

const KIT = '../kit/index.ts';

const SHARED_ROWS = {
  User: `${KIT}#Reference`,
  Department: `${KIT}#Reference`,
  Location: `${KIT}#Reference`,
  Job: `${KIT}#SharedJob`,
  Candidate: `${KIT}#Reference`,
  Application: `${KIT}#SharedApplication`,
  AsyncJob: `${KIT}#AsyncJobRow`,
};

/** Resolvers of the type `Job` receive a `JobRow`, if one of the subgraph's files exports one. */
function rowsOf(subgraph: SubgraphName): [string, string][] {
  return filesOf(subgraph, /(?<!generated|\.test)\.ts$/).flatMap((file) =>
    [...readFileSync(file, 'utf8').matchAll(/^export (?:type|interface) (\w+)Row\b/gm)].map(
      ([, type = '']): [string, string] => [
        type,
        `./${relative(`subgraphs/${subgraph}`, file)}#${type}Row`,
      ],
    ),
  );
}

/** A subgraph's own schema, with nothing of federation in it. */
export function plainTypeDefs(subgraph: SubgraphName): DocumentNode {
  return visit(readTypeDefs(subgraph), {
    SchemaExtension: () => null,
    DirectiveDefinition: () => null,
    Directive: () => null,
  });
}

export function resolverTypes(subgraph: SubgraphName): CodegenConfig['generates'][string] {
  const typeDefs = plainTypeDefs(subgraph);
  const types = typeDefs.definitions.flatMap((definition) =>
    definition.kind === Kind.OBJECT_TYPE_DEFINITION ? [definition.name.value] : [],
  );
  const payloads = types
    .filter((type) => type.endsWith('Payload'))
    .map((type) => [type, `${KIT}#Payload`]);
  const rows = rowsOf(subgraph).filter(([type]) => types.includes(type));

  return {
    schema: print(typeDefs),
    plugins: ['typescript', 'typescript-resolvers'],
    config: {
      contextType: `${KIT}#Context`,
      mappers: { ...SHARED_ROWS, ...Object.fromEntries([...payloads, ...rows]) },
      scalars: { DateTime: 'Date', LocalDate: 'string', UUID: 'string' },
      maybeValue: 'T | null | undefined',
      enumsAsTypes: true,
      skipTypename: true,
      useIndexSignature: true,
      useTypeImports: true,
      disableDescriptions: true,
    },
  };
}
