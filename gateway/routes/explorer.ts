import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import serveStatic from '@fastify/static';
import type { FastifyInstance } from 'fastify';

/** This file runs from dist/server, beside dist/explorer. */
const FOLDER = fileURLToPath(new URL('../../../explorer', import.meta.url));

// As strict as the app's for scripts and other hosts. GraphiQL's editor lays text out with inline
// styles that take no nonce, and its style sheet carries its fonts.
const POLICY = [
  "default-src 'self'",
  "script-src 'self'",
  "style-src 'self' 'unsafe-inline'",
  "font-src 'self' data:",
  "img-src 'self' data:",
  "object-src 'none'",
  "base-uri 'none'",
  "form-action 'self'",
  "frame-ancestors 'none'",
].join(';');

/** The page holds neither data nor schema. Like the app, it sends a stranger to sign in. */
export async function explorerRoutes(server: FastifyInstance): Promise<void> {
  await server.register(serveStatic, {
    root: join(FOLDER, 'assets'),
    prefix: '/explorer/assets/',
    decorateReply: false,
    immutable: true,
    maxAge: '1y',
    preCompressed: true,
  });

  server.get('/explorer', async (_, reply) =>
    reply
      .type('text/html')
      .header('content-security-policy', POLICY)
      .send(await readFile(join(FOLDER, 'index.html'))),
  );
}
