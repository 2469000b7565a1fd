import { buildSubgraphSchema } from '@apollo/subgraph';
import {
  type DocumentNode,
  type FieldNode,
  getNamedType,
  type GraphQLObjectType,
  type GraphQLSchema,
  isObjectType,
  Kind,
} from 'graphql';
import { GraphQLDateTime, GraphQLLocalDate, GraphQLUUID } from 'graphql-scalars';
import type { Permission } from '../access/permissions.ts';
import { SHARED_RESOURCES } from '../access/shared-resources.ts';
import { auditRead } from '../audit/audit.ts';
import { perContext } from '../database/loaders.ts';
import type { Context } from '../runtime/context.ts';
import type { Feature } from '../runtime/feature.ts';
import { directiveOf, isRootType, type Restrictions } from './directives.ts';
import { guardFields } from './guards.ts';
import { followReferences, type Loadable, type Reference } from './references.ts';

const SCALARS = { DateTime: GraphQLDateTime, LocalDate: GraphQLLocalDate, UUID: GraphQLUUID };

/** Joins a subgraph's SDL to its resolvers, and adds all that the directives and resources imply. */
export function buildSchema(
  typeDefs: DocumentNode,
  features: Feature[],
  restrictions: Restrictions,
): GraphQLSchema {
  const schema = buildSubgraphSchema({ typeDefs, resolvers: SCALARS });
  const types = Object.values(schema.getTypeMap())
    .filter(isObjectType)
    .filter((type) => !type.name.startsWith('_'));

  // A subgraph's own resource replaces the shared view of the same type.
  const own = features.flatMap((feature) => feature.resources ?? []);
  const resources = new Map([...SHARED_RESOURCES, ...own].map((one) => [one.type, one]));

  for (const { resolvers = {} } of features) attachResolvers(types, resolvers);
  for (const type of types) {
    const resource = resources.get(type.name);
    if (resource) wireResource(type, resource, restrictions);
    followReferences(type, resources);
    auditReads(type);
  }
  guardFields(schema, types, resources);
  return schema;
}

function attachResolvers(types: GraphQLObjectType[], resolvers: object): void {
  for (const type of types) {
    for (const field of Object.values(type.getFields())) {
      const resolve = Reflect.get(resolvers, type.name)?.[field.name];
      if (resolve && field.resolve) throw new Error(`${type.name}.${field.name} has two resolvers`);
      field.resolve ??= resolve;
    }
  }
}

function wireResource(
  type: GraphQLObjectType,
  resource: Loadable,
  restrictions: Restrictions,
): void {
  // `_entities` is a way in too, so it goes through the same scoped loader.
  const resolveReference = ({ id }: Reference, ctx: Context) => resource.load(ctx, id);
  type.extensions = { ...type.extensions, apollo: { subgraph: { resolveReference } } };

  const { restrictedFields, viewerCan } = type.getFields();
  if (restrictedFields) {
    const withheldFrom = withheldFields(resource, [...(restrictions.get(type.name) ?? [])]);
    restrictedFields.resolve = (row: Reference, _, ctx: Context) => withheldFrom(ctx, row);
  }
  if (viewerCan) {
    viewerCan.resolve ??= ({ id }: Reference, { permission }, ctx: Context) =>
      resource.allows(ctx, permission, id);
  }
}

/** Worked out once for each row, as the gateway asks again beside every guarded field. */
function withheldFields(
  resource: Loadable,
  guarded: [field: string, needs: Permission][],
): (ctx: Context, row: Reference) => Promise<string[]> {
  const permissions = [...new Set(guarded.map(([, needs]) => needs))];
  const answersOf = perContext(() => new Map<string, Promise<string[]>>());

  async function decide(ctx: Context, row: Reference): Promise<string[]> {
    const held = await Promise.all(permissions.map((needs) => resource.allows(ctx, needs, row.id)));
    const shown = await Promise.all(
      guarded.map(
        ([name, needs]) =>
          held[permissions.indexOf(needs)] && (resource.passes?.(ctx, row, name) ?? true),
      ),
    );
    return guarded.filter((_, index) => !shown[index]).map(([name]) => name);
  }

  return (ctx, row) => {
    const answer = answersOf(ctx).get(row.id) ?? decide(ctx, row);
    answersOf(ctx).set(row.id, answer);
    return answer;
  };
}

function auditReads(type: GraphQLObjectType): void {
  for (const field of Object.values(type.getFields())) {
    const action = directiveOf(field.astNode, 'audited')?.action;
    if (!action) continue;

    const resolve = field.resolve ?? ((parent: object) => Reflect.get(parent, field.name));
    const isRoot = isRootType(type.name);
    const subjectType = isRoot ? getNamedType(field.type).name : type.name;

    // The event is written first: a read that cannot be recorded is not answered.
    field.resolve = async (parent, args, ctx: Context, info) => {
      const result = await resolve(parent, args, ctx, info);
      if (result == null || (isRoot && info.fieldNodes.every(asksOnlyWhatViewerCan))) return result;

      await auditRead(ctx, action, subjectType, isRoot ? result : parent, args.purpose);
      return result;
    };
  }
}

/** A screen asks this to choose its buttons. It reads nothing of the row, so it is no visit. */
function asksOnlyWhatViewerCan({ selectionSet }: FieldNode): boolean {
  const asked = (selectionSet?.selections ?? [])
    .map((selection) => (selection.kind === Kind.FIELD ? selection.name.value : 'a fragment'))
    .filter((name) => name !== 'id' && name !== '__typename');

  return asked.length > 0 && asked.every((name) => name === 'viewerCan');
}
