import { readFileSync } from 'node:fs';
import { expect, test } from '@jest/globals';
import { buildSchema, getNamedType, isNonNullType, isObjectType } from 'graphql';

const schema = buildSchema(
  readFileSync(new URL('../../schema/supergraph.graphql', import.meta.url), 'utf8'),
);
const types = Object.values(schema.getTypeMap()).filter(
  (type) => isObjectType(type) && type.astNode,
);

const graphsOf = ({ astNode }, directive) =>
  astNode.directives
    .filter(({ name }) => name.value === directive)
    .map((one) => one.arguments.find(({ name }) => name.value === 'graph').value.value);

/** A field says which subgraphs answer it only where that is not all of its type's. */
function answeredBy(type, field) {
  const own = graphsOf(field, 'join__field');
  return own.length > 0 ? own : graphsOf(type, 'join__type');
}

const requiredOf = (type) =>
  Object.values(type.getFields()).filter((field) => isNonNullType(field.type));

/** The subgraphs without which no object of the type can be given. */
const needs = (type) =>
  new Set(
    requiredOf(type)
      .map((field) => answeredBy(type, field))
      .filter((graphs) => graphs.length === 1)
      .flat(),
  );

test('the fields of a type that cannot be null all come from one subgraph', () => {
  const roots = ['Query', 'Mutation', 'Subscription'];

  expect([...needs(schema.getType('Job'))]).toEqual(['HIRING']);
  expect(
    types.filter((type) => !roots.includes(type.name) && needs(type).size > 1).map(String),
  ).toEqual([]);
});

test('a reference that cannot be null leads only to its own subgraph, or to identity', () => {
  const fragile = types.flatMap((type) =>
    requiredOf(type)
      .filter((field) => {
        const target = getNamedType(field.type);
        const safe = ['IDENTITY', ...answeredBy(type, field)];
        return isObjectType(target) && [...needs(target)].some((graph) => !safe.includes(graph));
      })
      .map((field) => `${type}.${field.name}`),
  );

  expect(fragile).toEqual([]);
});
