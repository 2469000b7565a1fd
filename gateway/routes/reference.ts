import { createHash } from 'node:crypto';
import type { FastifyInstance } from 'fastify';
import { type DocumentNode, Kind, parse } from 'graphql';
import { z } from 'zod';
import { holds } from '../../subgraphs/kit/access/grants.ts';
import { invalid } from '../../subgraphs/kit/errors.ts';
import { LIMITS } from '../../subgraphs/kit/limits.ts';
import { COMPRESSED } from '../compression.ts';
import { admitSignedIn, type Door } from '../door.ts';
import type { Federation } from '../graphql/federation.ts';

const KEEP_SECONDS = 60;

const WHOLE_BUNDLE =
  '{ referenceBundle { key label entries { id key label orderIndex isActive } } }';

const parameters = z.object({ query: z.string().default(WHOLE_BUNDLE) });

/** GraphQL by GET, for the one field that holds no personal data and so may rest in a cache. */
export function referenceRoutes(server: FastifyInstance, door: Door, federation: Federation): void {
  server.get('/graphql/reference', COMPRESSED, async (request, reply) => {
    const caller = await admitSignedIn(door, request, reply);
    const { query } = parameters.parse(request.query);
    if (!asksForBundleAlone(query)) {
      throw invalid('malformed_request', 'Send a valid query for referenceBundle alone.');
    }

    const result = await federation.run(caller, { query });
    if (result.errors) return result;

    // Whoever can edit a list asks every time, and so never meets a copy from before their edit.
    const life = holds(caller, 'config.manage') ? 'no-cache' : `max-age=${KEEP_SECONDS}`;
    const body = JSON.stringify(result);
    const tag = `"${createHash('sha256').update(body).digest('base64url')}"`;
    reply.headers({
      'cache-control': `private, ${life}`,
      etag: `W/${tag}`,
      vary: 'cookie, accept-encoding',
    });

    if (request.headers['if-none-match']?.includes(tag)) return reply.code(304).send();
    return reply.type('application/json').send(body);
  });
}

function asksForBundleAlone(query: string): boolean {
  let document: DocumentNode;
  try {
    document = parse(query, { maxTokens: LIMITS.queryTokens });
  } catch {
    return false;
  }

  return document.definitions
    .flatMap((one) => (one.kind === Kind.OPERATION_DEFINITION ? one.selectionSet.selections : []))
    .every((root) => root.kind === Kind.FIELD && root.name.value === 'referenceBundle');
}
