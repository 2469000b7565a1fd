// Writes operations from the composed schema, so that a new field is covered without being listed.
import { randomUUID } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import {
  buildSchema,
  getNamedType,
  getNullableType,
  isEnumType,
  isInputObjectType,
  isLeafType,
  isListType,
  isNonNullType,
  isObjectType,
  isRequiredArgument,
} from 'graphql';

const read = (file) => readFileSync(new URL(`../../schema/${file}`, import.meta.url), 'utf8');

const schema = buildSchema(read('api.graphql'));
const annotated = buildSchema(read('supergraph.graphql'));

export const rootFields = ['query', 'mutation', 'subscription'].flatMap((operation) =>
  Object.values(schema.getRootType(operation).getFields()).map((field) => {
    const { directives } = annotated.getRootType(operation).getFields()[field.name].astNode;
    const permission = directives.find(({ name }) => name.value === 'permission')?.arguments[0]
      .value.value;
    return { ...field, operation, permission };
  }),
);

export const isConnection = (field) => field.args.some(({ name }) => name === 'after');

const files = readdirSync(new URL('examples', import.meta.url));
const modules = [];

// One at a time: Jest cannot link two modules that share an import at once.
for (const file of files) modules.push(await import(`./examples/${file}`));

/**
 * `mutations` gives, for each mutation, a function from a workspace to an input that is accepted;
 * it runs as the administrator unless it returns `{ as, input }`. `connections` gives the arguments
 * of a connection that needs some, from the demo's administrator.
 */
export const examples = {
  mutations: Object.assign({}, ...modules.map((module) => module.mutations)),
  connections: Object.assign({}, ...modules.map((module) => module.connections)),
};

/** An operation that passes the given variables to the root field's arguments of the same names. */
export function operationOf(field, variables, selection = '__typename') {
  const used = field.args.filter(({ name }) => name in variables);
  const list = (write) => (used.length > 0 ? `(${used.map(write).join(', ')})` : '');
  const body = isLeafType(getNamedType(field.type)) ? '' : `{ ${selection} }`;

  return `${field.operation} ${list(({ name, type }) => `$${name}: ${type}`)} {
    ${field.name}${list(({ name }) => `${name}: $${name}`)} ${body}
  }`;
}

const SCALARS = {
  ID: randomUUID,
  UUID: randomUUID,
  String: () => 'nothing',
  Int: () => 1,
  Float: () => 1,
  Boolean: () => false,
  DateTime: () => new Date().toISOString(),
  LocalDate: () => '2030-01-15',
};

/** Well-formed values that name nothing. */
export function placeholdersFor(inputs) {
  const valueOf = (type) => {
    if (isListType(type)) return [];
    // Some metrics take a further permission, which their own tests hold.
    if (type.name === 'MetricKey') return 'FUNNEL';
    if (isEnumType(type)) return type.getValues()[0].name;
    return isInputObjectType(type)
      ? placeholdersFor(Object.values(type.getFields()))
      : SCALARS[type.name]();
  };

  return Object.fromEntries(
    inputs
      .filter(({ type }) => isNonNullType(type))
      .map(({ name, type }) => [name, valueOf(getNullableType(type))]),
  );
}

/** Every field that needs no argument, `depth` objects deep; below that, ids alone. */
export function selectionOf(type, depth, isWanted = () => true) {
  const fields = Object.values(getNamedType(type).getFields()).filter(
    (field) => !field.args.some(isRequiredArgument) && !isConnection(field) && isWanted(field),
  );
  // Background work moves on between one read and the next.
  if (getNamedType(type).name === 'AsyncJob') return 'id';
  if (depth === 0) return fields.some(({ name }) => name === 'id') ? 'id' : '__typename';

  return fields
    .map(({ name, type: inner }) => {
      if (isLeafType(getNamedType(inner))) return name;
      return `${name} { ${isObjectType(getNamedType(inner)) ? selectionOf(inner, depth - 1) : '__typename'} }`;
    })
    .join(' ');
}
