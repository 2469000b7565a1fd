import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { buildSchema, parse, validate } from 'graphql';

const schema = buildSchema(readFileSync('schema/api.graphql', 'utf8'));

test.each(readdirSync('web/explorer/examples'))('the Explorer’s %s fits the schema', (file) => {
  const document = parse(readFileSync(`web/explorer/examples/${file}`, 'utf8'));

  expect(validate(schema, document)).toEqual([]);
});

test('so does every operation in the manual', () => {
  const manual = readdirSync('docs')
    .filter((file) => file.endsWith('.md'))
    .map((file) => readFileSync(`docs/${file}`, 'utf8'));
  const operations = [...manual.join('\n').matchAll(/```graphql\n([^`]+)```/g)];

  expect(operations.length).toBeGreaterThan(0);
  expect(operations.flatMap(([, text]) => validate(schema, parse(text)))).toEqual([]);
});
