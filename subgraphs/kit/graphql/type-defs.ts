import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { mergeTypeDefs } from '@graphql-tools/merge';
import { type DocumentNode, Kind, parse } from 'graphql';
import type { SubgraphName } from '../runtime/subgraph-names.ts';

const subgraphsFolder = fileURLToPath(new URL('../..', import.meta.url));

/** The paths of a subgraph's files whose names match, in a stable order. */
export function filesOf(subgraph: SubgraphName | 'kit', pattern: RegExp): string[] {
  const folder = join(subgraphsFolder, subgraph);
  return readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => pattern.test(file))
    .toSorted()
    .map((file) => join(folder, file));
}

/** The common SDL and every feature's, as one document. Features may add to the same type. */
export function readTypeDefs(...subgraphs: SubgraphName[]): DocumentNode {
  const definitions = ['kit' as const, ...subgraphs]
    .flatMap((folder) => filesOf(folder, /\.graphql$/))
    .flatMap((file) => parse(readFileSync(file, 'utf8')).definitions);

  // Merging would fold the repeated `@link` and `@composeDirective` into one each.
  const links = definitions.filter(({ kind }) => kind === Kind.SCHEMA_EXTENSION);
  const merged = mergeTypeDefs(
    definitions.filter((definition) => !links.includes(definition)),
    { useSchemaDefinition: false, throwOnConflict: true },
  );
  return { kind: Kind.DOCUMENT, definitions: [...links, ...merged.definitions] };
}
