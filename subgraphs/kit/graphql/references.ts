import { getNamedType, type GraphQLObjectType } from 'graphql';
import type { Permission } from '../access/permissions.ts';
import { OPEN_TYPES } from '../access/shared-resources.ts';
import type { Context } from '../runtime/context.ts';

export interface Reference {
  id: string;
}

/** The part of a resource that the schema is wired to. */
export interface Loadable {
  type: string;
  load(ctx: Context, id: string): Promise<object | null>;
  allows(ctx: Context, permission: Permission, id: string): Promise<boolean>;
  passes?(ctx: Context, row: Reference, field: string): boolean | Promise<boolean>;
}

/**
 * Gives each field that has no resolver, and whose type is a resource, the usual one: `job` loads
 * the parent's `jobId`, and `jobs` its `jobIds`, within the caller's scope.
 */
export function followReferences(type: GraphQLObjectType, resources: Map<string, Loadable>): void {
  for (const field of Object.values(type.getFields())) {
    const target = getNamedType(field.type).name;
    const load =
      resources.get(target)?.load ??
      (OPEN_TYPES.includes(target) ? async (_: Context, id: string) => ({ id }) : null);
    if (field.resolve || !load) continue;

    const one = `${field.name}Id`;
    const many = `${field.name.replace(/s$/, '')}Ids`;

    field.resolve = (parent: Record<string, unknown>, _, ctx: Context) => {
      const ids = parent[one] ?? parent[many];
      if (typeof ids === 'string') return load(ctx, ids);
      if (!Array.isArray(ids)) return parent[field.name];

      const loading = ids.map((id: string) => load(ctx, id));
      return Promise.all(loading).then((rows) => rows.filter((row) => row !== null));
    };
  }
}
