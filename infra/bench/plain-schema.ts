// What federation costs: the ranked list through the gateway, beside the same resolvers and SQL in
// one graphql-js schema, behind the same session, policy and rate limit.
import cookie from '@fastify/cookie';
import { execute, parse } from 'graphql';
import { z } from 'zod';
import { admit } from '../../gateway/door.ts';
import { httpServer } from '../../gateway/http-server.ts';
import { intelligence } from '../../subgraphs/intelligence/index.ts';
import { rateLimits } from '../../subgraphs/kit/access/rate-limits.ts';
import { connectDatabase } from '../../subgraphs/kit/database/connect.ts';
import { database } from '../../subgraphs/kit/database/database.ts';
import { buildSchema } from '../../subgraphs/kit/graphql/build-schema.ts';
import { readTypeDefs } from '../../subgraphs/kit/graphql/type-defs.ts';
import { newContext } from '../../subgraphs/kit/runtime/context.ts';
import { talent } from '../../subgraphs/talent/index.ts';
import { openWorkspace } from '../workspace/open-workspace.ts';
import { readSettings } from '../workspace/settings.ts';
import type { Shutdown } from '../workspace/shutdown.ts';
import type { Rig } from './rig.ts';
import { appOperation } from './screens/app-operations.ts';
import { rankedVariables } from './screens/ranked-list.ts';
import { time, type Timing } from './timing.ts';

const [RUNS, WARM_UPS] = [200, 100];

const answer = z.strictObject({
  data: z.object({ applications: z.object({ nodes: z.array(z.unknown()).length(50) }) }),
});

export async function measureFederationCost(
  rig: Rig,
  shutdown: Shutdown,
): Promise<{ federated: Timing; plainSchema: Timing; ratio: number }> {
  const query = appOperation('Applicants');
  const variables = rankedVariables(rig.jobId);

  async function read(url: string): Promise<void> {
    const response = await rig.recruiter.request(`${url}/graphql`, {
      method: 'POST',
      headers: { 'content-type': 'application/json' },
      body: JSON.stringify({ query, variables }),
    });
    answer.parse(await response.json());
  }
  const timeAt = (url: string): Promise<Timing> =>
    time(RUNS, WARM_UPS, () => read(url), rig.server.forgiveRequests);

  const federated = await timeAt(rig.server.url);
  const plainSchema = await timeAt(await servePlainSchema(rig, shutdown, query));
  return {
    federated,
    plainSchema,
    ratio: Number((federated.p50Ms / plainSchema.p50Ms).toFixed(2)),
  };
}

async function servePlainSchema(rig: Rig, shutdown: Shutdown, query: string): Promise<string> {
  const settings = readSettings({ isDemo: true }, rig.server.environment);
  const { runtime } = await openWorkspace(settings, shutdown, { besideServer: true });

  const orm = await connectDatabase(new URL(runtime.config.databaseUrl));
  shutdown.add(() => orm.close(true));
  const shared = {
    db: database(orm, () => {}),
    rateLimits: rateLimits(orm.em.getKnex(), runtime),
  };

  const document = parse(query);
  const schema = buildSchema(
    readTypeDefs('intelligence', 'talent'),
    [...intelligence.features, ...talent.features],
    runtime.registry.restrictions,
  );

  const server = httpServer(runtime.log, undefined);
  shutdown.add(() => server.close());
  await server.register(cookie);

  server.post<{ Body: { variables: Record<string, unknown> } }>(
    '/graphql',
    async (request, reply) => {
      const caller = await admit({ ...runtime, ...shared }, request, reply);
      const contextValue = newContext(caller, runtime, {
        ...shared,
        log: runtime.log,
        operation: null,
      });
      return execute({ schema, document, contextValue, variableValues: request.body.variables });
    },
  );
  return server.listen({ port: 0, host: '127.0.0.1' });
}
