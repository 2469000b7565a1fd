import { z } from 'zod';
import { ERROR_TYPES } from '../../../kit/errors.ts';
import { ApiError, type Context } from '../../../kit/index.ts';

const failure = z.object({ type: z.enum(ERROR_TYPES), code: z.string() });

/**
 * Sends an operation of one root field to the subgraph that owns it, as the caller, so that it meets
 * the same checks as if they had sent it themselves.
 */
export async function askOwner<Result>(
  ctx: Context,
  owner: 'talent' | 'hiring',
  request: { query: string; variables: Record<string, unknown> },
  result: z.ZodType<Result>,
): Promise<Result> {
  const { data, errors: [error] = [] } = await ctx.service(owner).execute(ctx, request);
  if (error) {
    const { type, code } = failure.parse(error.extensions);
    throw new ApiError(type, code, error.message);
  }
  return result.parse(Object.values(data ?? {})[0]);
}

const interview = z.object({
  version: z.number(),
  agenda: z.string().nullable(),
  durationMinutes: z.number(),
  interviewType: z.object({ label: z.string() }),
  application: z.object({ id: z.string() }),
});

export function readInterview(
  ctx: Context,
  id: string | null,
): Promise<z.infer<typeof interview> | null> {
  const query = `query ($id: ID!) {
    interview(id: $id) { version agenda durationMinutes interviewType { label } application { id } }
  }`;
  return askOwner(ctx, 'hiring', { query, variables: { id } }, interview.nullable());
}

const job = z.object({
  version: z.number(),
  versions: z.array(z.object({ id: z.string(), state: z.string() })),
});

/** The job's own `version`, and the newest of its versions that still stands: what an edit builds on. */
export async function readJob(
  ctx: Context,
  id: string,
): Promise<{ version: number; newestVersionId: string | undefined }> {
  const query = 'query ($id: ID!) { job(id: $id) { version versions { id state } } }';
  const { version, versions } = await askOwner(ctx, 'hiring', { query, variables: { id } }, job);

  const standing = versions.find(({ state }) => state !== 'REJECTED' && state !== 'SUPERSEDED');
  return { version, newestVersionId: (standing ?? versions[0])?.id };
}
