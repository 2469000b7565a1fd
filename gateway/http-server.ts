import { randomUUID } from 'node:crypto';
import Fastify, { type FastifyError, type FastifyInstance } from 'fastify';
import type { Logger } from 'pino';
import { Histogram } from 'prom-client';
import { isUuid } from '../subgraphs/kit/database/sql.ts';
import { LIMITS } from '../subgraphs/kit/limits.ts';
import { sendError } from './http-errors.ts';

const LINGER_MS = 2000;

const requestSeconds = new Histogram({
  name: 'talentflow_request_seconds',
  help: 'Time to answer a request',
  labelNames: ['route', 'status'],
});

/** `trustedProxies` lists the addresses whose X-Forwarded-For header is believed. */
export function httpServer(log: Logger, trustedProxies: string | undefined): FastifyInstance {
  const server = Fastify({
    bodyLimit: LIMITS.requestBytes,
    trustProxy: trustedProxies ?? false,
    forceCloseConnections: true,
    genReqId({ headers }) {
      const given = String(headers['x-request-id']).toLowerCase();
      return isUuid(given) ? given : randomUUID();
    },
  });

  server.addHook('onRequest', async (request, reply) => {
    reply.headers({ 'x-request-id': request.id, 'cache-control': 'private, no-store' });
  });

  // The route's pattern, never the address asked for, which could hold a name or a token.
  server.addHook(
    'onResponse',
    async ({ id, method, routeOptions }, { statusCode, elapsedTime }) => {
      const answered = { route: routeOptions.url ?? 'none', status: statusCode };
      requestSeconds.observe(answered, elapsedTime / 1000);
      log.info({ requestId: id, method, ...answered, ms: Math.round(elapsedTime) }, 'request');
    },
  );

  // Hanging up at once on a sender who is still sending would keep the answer from them.
  server.addHook('onResponse', async ({ raw }) => {
    if (raw.complete) return;

    raw.unpipe().resume();
    setTimeout(() => raw.complete || raw.socket.destroy(), LINGER_MS).unref();
  });

  server.setErrorHandler<FastifyError>((error, request, reply) => {
    // Fastify would do just that after a body that is too large.
    reply.removeHeader('connection');
    // A compressed stream that failed before its first byte has left this behind.
    reply.removeHeader('content-encoding');
    sendError(log, error, request, reply);
  });
  return server;
}
