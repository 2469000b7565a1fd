import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildSchema, validate } from 'graphql';
import { readOperations } from '../../gateway/queries/named-operations.ts';

const CATALOGUE = 'gateway/queries/catalogue';

/** The catalogue in Apollo's manifest format. Throws if a query does not fit the schema. */
export function persistedQueryManifest(api: string): string {
  const schema = buildSchema(api);
  const source = readdirSync(CATALOGUE)
    .toSorted()
    .map((file) => readFileSync(join(CATALOGUE, file), 'utf8'))
    .join('\n');

  const operations = [...readOperations(source).values()].map(({ name, body, document }) => {
    const [fault] = validate(schema, document);
    if (fault) throw new Error(`The query ${name}, in ${CATALOGUE}: ${fault.message}`);

    return { id: createHash('sha256').update(body).digest('hex'), name, type: 'query', body };
  });

  const manifest = { format: 'apollo-persisted-query-manifest', version: 1, operations };
  return `${JSON.stringify(manifest, null, 2)}\n`;
}
