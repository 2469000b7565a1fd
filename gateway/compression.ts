// Routes ask for compression one by one. The size of a compressed answer can give away a secret that
// stands in it beside a stranger's text (BREACH), so whatever may hold one is sent as it is.
import { constants } from 'node:zlib';
import compress, { type FastifyCompressOptions } from '@fastify/compress';
import type { FastifyInstance } from 'fastify';

const SETTINGS = {
  encodings: ['br', 'gzip'],
  threshold: 1400,
  // Up to here, handing the work to another thread costs more than doing it.
  syncThreshold: 128 * 1024,
  // Each page of a long table leaves at once.
  brotliOptions: {
    params: { [constants.BROTLI_PARAM_QUALITY]: 1 },
    flush: constants.BROTLI_OPERATION_FLUSH,
  },
  zlibOptions: { level: 1, flush: constants.Z_SYNC_FLUSH },
} satisfies FastifyCompressOptions;

/** The options of a route whose answers never hold a secret. */
export const COMPRESSED = { compress: SETTINGS };

/** Also gives every route `reply.compress`. Requests are not unpacked, so their limits of size hold. */
export async function allowCompression(server: FastifyInstance): Promise<void> {
  await server.register(compress, { ...SETTINGS, global: false });
}

// No alias or fragment keeps a field's name out of the text, and a false match costs only bytes.
const ASKS_FOR_SECRET = /mutation|public[A-Z]|[Ss]ecret|[Ww]ebhook|(feed|meeting|provider)Url/;

/** Changes give out new secrets, and a candidate's pages are opened by one. Links carry `token=`. */
export function mayHoldSecret(query: string, answer: string): boolean {
  return ASKS_FOR_SECRET.test(query) || answer.includes('token=');
}
