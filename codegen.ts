import { writeFileSync } from 'node:fs';
import type { CodegenConfig } from '@graphql-codegen/cli';
import { print } from 'graphql';
import { limitsPage } from './infra/limits/limits-page.ts';
import { compose } from './infra/schema/compose.ts';
import { operationTypes } from './infra/schema/operation-types.ts';
import { persistedQueryManifest } from './infra/schema/persisted-queries.ts';
import { plainTypeDefs, resolverTypes } from './infra/schema/resolver-types.ts';
import { SUBGRAPH_NAMES } from './subgraphs/kit/runtime/subgraph-names.ts';

const { supergraph, api } = compose();
writeFileSync('schema/supergraph.graphql', supergraph);
writeFileSync('schema/api.graphql', api);
writeFileSync('schema/persisted-queries.json', persistedQueryManifest(api));
writeFileSync('docs/limits.md', limitsPage());

const scalars = { DateTime: 'string', LocalDate: 'string', UUID: 'string' };

const config: CodegenConfig = {
  ignoreNoDocuments: true,
  pluginLoader: (name) =>
    name.endsWith('/typescript-operations') ? operationTypes(supergraph) : import(name),
  generates: {
    ...Object.fromEntries(
      SUBGRAPH_NAMES.map((name) => [`subgraphs/${name}/generated.ts`, resolverTypes(name)]),
    ),
    'subgraphs/intelligence/assistant/tools/whitelist.generated.ts': {
      // The assistant is given a whole answer or an error, so an outage leaves it no nulls.
      schema: SUBGRAPH_NAMES.map((name) => print(plainTypeDefs(name))),
      documents: 'gateway/assistant/whitelist.graphql',
      plugins: ['typescript-operations', 'typed-document-node'],
      config: { scalars, useTypeImports: true },
    },
    'web/': {
      schema: 'schema/api.graphql',
      documents: ['web/**/*.graphql', '!web/explorer/**'],
      preset: 'near-operation-file',
      presetConfig: { extension: '.generated.ts' },
      plugins: ['typescript-operations', 'typed-document-node'],
      config: { scalars, useTypeImports: true },
    },
  },
};

export default config;
