import { createRequire } from 'node:module';
import {
  getNamedType,
  type GraphQLField,
  type GraphQLObjectType,
  type GraphQLSchema,
} from 'graphql';
import type * as Shield from 'graphql-shield';
import { holds } from '../access/grants.ts';
import { isRateLimitName } from '../access/rate-limits.ts';
import { auditDenial } from '../audit/audit.ts';
import { isUuid } from '../database/sql.ts';
import { ApiError, forbidden, unauthenticated } from '../errors.ts';
import { requireStepUp } from '../runtime/caller.ts';
import type { Context } from '../runtime/context.ts';
import { directiveOf, hasPublicName, isRootType, permissionOf } from './directives.ts';
import type { Loadable, Reference } from './references.ts';

// Its ES module build crashes on Node 24.
const { rule, shield }: typeof Shield = createRequire(import.meta.url)('graphql-shield');

type Field = GraphQLField<Reference, Context>;
type Arguments = Record<string, unknown>;

/** Stands for a field that is withheld from this row. It resolves to null, and the gateway omits it. */
const WITHHELD = new Error('withheld');

/** Makes graphql-shield rules from the schema's directives, and puts them before their resolvers. */
export function guardFields(
  schema: GraphQLSchema,
  types: GraphQLObjectType[],
  resources: Map<string, Loadable>,
): void {
  const guarded = types.flatMap((type) =>
    Object.values(type.getFields())
      .filter(({ name, astNode }) =>
        isRootType(type.name) ? name[0] !== '_' : permissionOf(astNode),
      )
      .map((field: Field) => ({ type: type.name, field })),
  );

  const rules: Record<string, Record<string, Shield.IRule>> = {};
  for (const { type, field } of guarded) {
    const check = isRootType(type) ? rootRule(field) : rowRule(type, field, resources);
    (rules[type] ??= {})[field.name] = rule({ cache: 'no_cache' })(check);
  }

  // With `debug`, an error thrown in a rule or resolver stays itself instead of becoming a denial.
  // Only the middleware of guarded fields is used: shield would otherwise wrap every field.
  const middleware = shield(rules, { debug: true }).generate(schema);
  for (const { type, field } of guarded) {
    const guard = Reflect.get(Reflect.get(middleware, type), field.name);
    const resolve = field.resolve ?? ((parent: object) => Reflect.get(parent, field.name));

    field.resolve = async (parent, args, ctx, info) => {
      const result = await guard(resolve, parent, args, ctx, info);
      return result === WITHHELD ? null : result;
    };
  }
}

function rowRule(type: string, field: Field, resources: Map<string, Loadable>) {
  const permission = permissionOf(field.astNode);
  const resource = resources.get(type);
  if (!permission || !resource)
    throw new Error(`${type}.${field.name} is guarded, but ${type} is no resource`);

  return async (row: Reference, _: Arguments, ctx: Context) => {
    const isPermitted = await resource.allows(ctx, permission, row.id);
    return (isPermitted && (await (resource.passes?.(ctx, row, field.name) ?? true))) || WITHHELD;
  };
}

function rootRule({ name, astNode, ...field }: Field) {
  const permission = permissionOf(astNode);
  const isPublic = directiveOf(astNode, 'public') !== undefined;
  const needsStepUp = directiveOf(astNode, 'stepUp') !== undefined;
  const { bucket, when } = directiveOf(astNode, 'limited') ?? {};

  if (!permission && !isPublic && !directiveOf(astNode, 'signedIn')) {
    throw new Error(`${name} must declare @permission, @signedIn or @public`);
  }
  if (isPublic !== hasPublicName(name)) {
    throw new Error(`${name} must both begin with "public" and declare @public, or do neither`);
  }
  if (bucket !== undefined && !isRateLimitName(bucket)) throw new Error(`No rate limit ${bucket}`);

  const isMutation = field.args.some((argument) => argument.name === 'idempotencyKey');
  const auditsDenials = isMutation || bucket || directiveOf(astNode, 'audited');

  async function admit(ctx: Context, args: Arguments): Promise<void> {
    if (permission && !holds(ctx, permission)) throw forbidden();
    if (isMutation && ctx.personalTokenId) throw forbidden('A personal token can only read.');
    if (needsStepUp) requireStepUp(ctx);
    if (bucket && isRateLimitName(bucket) && (!when || args[when])) {
      await ctx.rateLimits.consume(bucket, ctx.actor.userId ?? ctx.ip ?? '');
    }
  }

  return async (_: unknown, args: Arguments, ctx: Context) => {
    if (!isPublic && !ctx.actor.userId) return unauthenticated();
    try {
      await admit(ctx, args);
      return true;
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (auditsDenials) {
        const subjects = targetsOf(name, getNamedType(field.type).name, args);
        await auditDenial({ ...ctx, operation: name, subjects }, error.code);
      }
      return error;
    }
  };
}

/** What a refused request was aimed at, for its trail: a query's `id`, or `jobId` in `jobUpdate`. */
function targetsOf(name: string, type: string, { id, input }: Arguments): Context['subjects'] {
  const named = Object.entries(input ?? {})
    .filter(([key]) => key.endsWith('Id') && name.startsWith(key.slice(0, -2)))
    .map(([key, value]) => ({ type: key.slice(0, -2), id: String(value) }));

  return [{ type, id: String(id) }, ...named].filter((target) => isUuid(target.id));
}
