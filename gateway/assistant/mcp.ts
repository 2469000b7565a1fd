import type { FastifyInstance } from 'fastify';
import { forbidden } from '../../subgraphs/kit/errors.ts';
import { admitBearer } from '../bearer.ts';
import type { Door } from '../door.ts';

/** The Model Context Protocol over Streamable HTTP, with no sessions: each request shows its token. */
export function mcpRoutes(server: FastifyInstance, door: Door): void {
  server.all('/mcp', async (request, reply) => {
    const caller = await admitBearer(door, request, reply);

    const { origin } = request.headers;
    if (origin && origin !== new URL(door.config.publicUrl).origin) {
      throw forbidden('Pages of another site may not call this.');
    }
    if (request.method !== 'POST') return reply.code(405).header('allow', 'POST').send();

    // The SDK is loaded when it is first needed.
    const { answerMcp } = await import('./answer-mcp.ts');
    return answerMcp(door, caller, request);
  });
}
