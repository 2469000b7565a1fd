import { HeaderMap } from '@apollo/server';
import type { FastifyInstance } from 'fastify';
import { invalid } from '../../subgraphs/kit/errors.ts';
import { refuseOversizedJson } from '../../subgraphs/kit/text/json.ts';
import { mayHoldSecret } from '../compression.ts';
import { admit, type Door } from '../door.ts';
import type { Federation } from '../graphql/federation.ts';

// PostgreSQL can store neither a NUL nor half of a surrogate pair; JSON spells both this way.
const UNSTORABLE = /(?<!\\)(\\\\)*\\u(0000|d[89a-f])/;

export function graphqlRoutes(server: FastifyInstance, door: Door, federation: Federation): void {
  server.post('/graphql', async (request, reply) => {
    const caller = await admit(door, request, reply);
    refuseOversizedJson(request.body);
    if (UNSTORABLE.test(JSON.stringify(request.body ?? null))) {
      throw invalid('field_invalid', 'The text holds a character that cannot be stored.');
    }

    const {
      status = 200,
      headers,
      body,
    } = await federation.answer(caller, {
      method: request.method,
      headers: new HeaderMap(
        Object.entries(request.headers).map(([name, value]) => [name, String(value)]),
      ),
      search: '',
      body: request.body,
    });

    reply.code(status).headers(Object.fromEntries(headers));
    const answer = body.kind === 'complete' ? body.string : '';
    if (mayHoldSecret(String(Object(request.body).query), answer)) return answer;

    reply.compress(answer);
    return reply;
  });
}
