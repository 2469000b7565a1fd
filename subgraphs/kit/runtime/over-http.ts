// Subgraphs as separate services. They trust the caller that they are sent, so they answer only to
// those who hold the workspace's secret.
import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import { grant } from '../access/grants.ts';
import { ApiError, ERROR_TYPES, unavailable } from '../errors.ts';
import { LIMITS } from '../limits.ts';
import { caller } from './caller.ts';
import type { Keys } from './keys.ts';
import type { Service, SubgraphService } from './service.ts';
import type { SubgraphName } from './subgraph-names.ts';

const SECRET_HEADER = 'x-talentflow-service';
const record = z.record(z.string(), z.unknown());

const execution = z.object({
  caller,
  request: z.object({ query: z.string(), variables: record.optional() }),
});
const invocation = z.object({ caller, procedure: z.string(), input: z.unknown() });

const executed = z.object({
  data: record.nullish(),
  errors: z
    .array(
      z.object({
        message: z.string(),
        extensions: record,
        path: z.array(z.union([z.string(), z.number()])).optional(),
      }),
    )
    .optional(),
  grants: z.array(grant).optional(),
  isReplay: z.boolean().optional(),
});
const invoked = z.object({
  output: z.unknown().optional(),
  error: z
    .object({
      type: z.enum(ERROR_TYPES),
      code: z.string(),
      message: z.string(),
      retryAfterSeconds: z.number().optional(),
    })
    .optional(),
});

export function exposeSubgraph(
  server: FastifyInstance,
  name: string,
  service: Service | SubgraphService,
  keys: Keys,
): void {
  server.register(async (routes) => {
    routes.addHook('onRequest', async ({ headers }, reply) => {
      if (!keys.verify('service', name, String(headers[SECRET_HEADER])))
        await reply.code(401).send();
    });

    if ('execute' in service) {
      // The largest request that the gateway takes must still fit with the caller's grants.
      routes.post(`/${name}/graphql`, { bodyLimit: 4 * LIMITS.requestBytes }, ({ body }) => {
        const sent = execution.parse(body);
        return service.execute(sent.caller, sent.request);
      });
    }

    // A procedure may carry an uploaded file, in base 64.
    routes.post(`/${name}/procedures`, { bodyLimit: 2 * LIMITS.fileBytes }, async ({ body }) => {
      const sent = invocation.parse(body);
      try {
        return { output: await service.invoke(sent.caller, sent.procedure, sent.input) };
      } catch (error) {
        if (!(error instanceof ApiError)) throw error;
        return { error: { ...error.extensions, message: error.message } };
      }
    });
  });
}

const refused = z.object({ cause: z.object({ code: z.literal('ECONNREFUSED') }) });

/** Takes its addresses in turn. A request that one of them may have begun is not sent to another. */
export function remoteSubgraph(
  addresses: string[],
  name: SubgraphName | 'gateway',
  keys: Keys,
): SubgraphService {
  let turn = 0;

  async function post(path: string, body: object): Promise<unknown> {
    const first = turn++ % addresses.length;

    for (const address of [...addresses.slice(first), ...addresses.slice(0, first)]) {
      const response = await fetch(`${address}/${name}/${path}`, {
        method: 'POST',
        headers: {
          'content-type': 'application/json',
          [SECRET_HEADER]: keys.sign('service', name),
        },
        body: JSON.stringify(body),
        signal: AbortSignal.timeout(60_000),
      }).catch((error: unknown) => ({ ok: false as const, error }));

      // A service that dies halfway through its answer is as unavailable as one that gave none.
      if (response.ok)
        return response.json().catch(() => Promise.reject(unavailable(`The ${name} service`)));
      if (!('error' in response && refused.safeParse(response.error).success)) break;
    }
    throw unavailable(`The ${name} service`);
  }

  // Parsing the caller keeps only its own fields, should a whole context be passed as one.
  return {
    execute: async (from, request) =>
      executed.parse(await post('graphql', { caller: caller.parse(from), request })),

    async invoke(from, procedure, input) {
      const answer = await post('procedures', { caller: caller.parse(from), procedure, input });
      const { output, error } = invoked.parse(answer);
      if (error) throw new ApiError(error.type, error.code, error.message, error.retryAfterSeconds);
      return output;
    },
  };
}
