import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import serveStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import { ApiError } from '../../subgraphs/kit/errors.ts';

/** This file runs from dist/server, beside dist/web. */
const APP_FOLDER = fileURLToPath(new URL('../../../web', import.meta.url));

export async function appRoutes(server: FastifyInstance): Promise<void> {
  // Their names carry a hash of their content.
  await server.register(serveStatic, {
    root: join(APP_FOLDER, 'assets'),
    prefix: '/assets/',
    immutable: true,
    maxAge: '1y',
    preCompressed: true,
  });

  // The app has its own router, so any other page is its page.
  server.setNotFoundHandler(async (request, reply) => {
    const isRead = request.method === 'GET' || request.method === 'HEAD';
    if (!isRead || /^\/(assets|auth|graphql)\b/.test(request.url)) {
      throw new ApiError('not_found', 'not_found', 'There is nothing at this address.');
    }

    const page = await readFile(join(APP_FOLDER, 'index.html'), 'utf8');
    return reply.type('text/html').send(page.replaceAll('__CSP_NONCE__', reply.cspNonce.style));
  });
}
