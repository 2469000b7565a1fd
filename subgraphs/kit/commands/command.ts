import type { GraphQLResolveInfo } from 'graphql';
import { auditDenial } from '../audit/audit.ts';
import { grantsOfUser } from '../contracts/access.ts';
import { databaseFailure } from '../database/failure.ts';
import { ApiError, Refusal, type UserError } from '../errors.ts';
import { permissionOf } from '../graphql/directives.ts';
import { type Context, transaction } from '../runtime/context.ts';
import { call } from '../runtime/service.ts';
import { once } from './replay.ts';

/**
 * What an action returns, and a replay returns again: ids and counts, never personal data. The
 * payload's `job` is loaded from `jobId`, under the caller's present access.
 */
export interface Receipt {
  [key: string]: string | number | boolean | null | undefined | string[] | Receipt[];
}

export interface Payload {
  userErrors: UserError[];
  [key: string]: unknown;
}

type Resolver<Input> = (
  parent: unknown,
  args: { input: Input; idempotencyKey: string },
  ctx: Context,
  info: GraphQLResolveInfo,
) => Promise<Payload>;

/** Makes a mutation of a business action: one transaction, replayable, audited, its errors mapped. */
export function command<Input>(
  action: (ctx: Context, input: Input) => Promise<Receipt>,
): Resolver<Input> {
  return async (_, { input, idempotencyKey }, request, { fieldName, parentType }) => {
    const permission = permissionOf(parentType.getFields()[fieldName]?.astNode);
    const ctx = { ...request, operation: fieldName, permission };

    let receipt: Receipt;
    try {
      const outcome = await transaction(ctx, (inside) =>
        once(inside, idempotencyKey, input, () => action(inside, input)),
      );
      receipt = outcome.receipt;
      request.isReplay = outcome.isReplay;
    } catch (error) {
      return { userErrors: await userErrorsOf(ctx, error) };
    }

    // Access follows an assignment at once: whoever creates a job may read it in the same payload.
    const { userId } = request.actor;
    if (userId) request.grants = await call(request, request, grantsOfUser, { userId });
    return { ...receipt, userErrors: [] };
  };
}

/** For an action that makes a secret. Only the first answer holds it, so it is kept for no replay. */
export function commandWithSecret<Input>(
  newSecret: () => string,
  action: (ctx: Context, input: Input, secret: string) => Promise<Receipt>,
): Resolver<Input> {
  return async (...request) => {
    let secret: string | null = null;
    const payload = await command((ctx, input: Input) =>
      action(ctx, input, (secret = newSecret())),
    )(...request);

    return { ...payload, secret: payload.userErrors.length > 0 ? null : secret };
  };
}

async function userErrorsOf(ctx: Context, error: unknown): Promise<UserError[]> {
  if (error instanceof Refusal) {
    if (error.userErrors[0]?.code === 'stale_resource') await auditDenial(ctx, 'stale_resource');
    return error.userErrors;
  }
  if (error instanceof ApiError && error.type === 'permission_error') {
    await auditDenial(ctx, error.code);
  }

  const broken = ctx.registry.constraints[databaseFailure(error)?.constraint ?? ''];
  if (!broken) throw error;
  return [broken];
}
