import { createHash } from 'node:crypto';
import { Readable } from 'node:stream';
import { AwsClient } from 'aws4fetch';
import { ApiError, unavailable } from '../errors.ts';
import type { Config } from '../runtime/runtime.ts';

const REQUEST_MS = 120_000;

/** What a bucket must be told of a file before its first byte. */
export interface Measures {
  byteSize: number;
  sha256: string;
}

interface Bucket {
  put(id: string, bytes: Uint8Array): Promise<void>;
  /** A stream can be read only once, so a failure is the caller's to try again. */
  putStream(id: string, pieces: Readable, measures: Measures): Promise<void>;
  find(id: string): Promise<Buffer | null>;
  findPart(id: string, start: number, length: number): Promise<Buffer | null>;
  findStream(id: string): Promise<Readable | null>;
  remove(id: string): Promise<void>;
}

function unreachable(): never {
  throw unavailable('The file store');
}

/** Null if the bucket has no such object. */
async function accepted(method: string, answer: Promise<Response>): Promise<Response | null> {
  const response = await answer.catch(unreachable);
  if (response.ok) return response;

  const body = await response.text().catch(unreachable);
  const code = /<Code>(\w{1,60})</.exec(body)?.[1] ?? `status ${response.status}`;
  if (code === 'NoSuchKey' && method !== 'PUT') return null;

  const message = `The file store refused the request (${code}).`;
  throw new ApiError('dependency_unavailable', 'dependency_unavailable', message);
}

async function bytesOf(response: Response | null): Promise<Buffer | null> {
  return response && Buffer.from(await response.arrayBuffer().catch(unreachable));
}

/** It uses the credentials that it is given, and looks for no others. Keys are laid out as on disk. */
export function s3Store({ url, ...credentials }: NonNullable<Config['s3']>): Bucket {
  const client = new AwsClient({ ...credentials, service: 's3', retries: 3 });
  const urlOf = (id: string): string => `${url.replace(/\/$/, '')}/${id.slice(-2)}/${id}`;

  function send(
    method: string,
    id: string,
    {
      bytes,
      range,
      signal = AbortSignal.timeout(REQUEST_MS),
    }: { bytes?: Uint8Array; range?: string; signal?: AbortSignal } = {},
  ): Promise<Response | null> {
    // With its hash signed, the store refuses a file that was damaged on the way.
    const hash = createHash('sha256')
      .update(bytes ?? '')
      .digest('hex');

    const body = bytes && new Uint8Array(bytes);
    const headers = { 'x-amz-content-sha256': hash, ...(range && { range }) };
    return accepted(
      method,
      client.fetch(urlOf(id), { method, body, headers, redirect: 'manual', signal }),
    );
  }

  return {
    put: async (id, bytes) => void (await send('PUT', id, { bytes }).then(bytesOf)),
    find: (id) => send('GET', id).then(bytesOf),
    findPart: (id, start, length) =>
      send('GET', id, { range: `bytes=${start}-${start + length - 1}` }).then(bytesOf),
    remove: async (id) => void (await send('DELETE', id).then(bytesOf)),

    async putStream(id, pieces, { byteSize, sha256 }) {
      const { headers } = await client.sign(urlOf(id), {
        method: 'PUT',
        headers: { 'x-amz-content-sha256': sha256 },
      });

      // With any other `redirect` or `window`, fetch keeps a copy of the body to send it again.
      const answer = fetch(urlOf(id), {
        method: 'PUT',
        headers: { ...Object.fromEntries(headers), 'content-length': String(byteSize) },
        body: pieces,
        duplex: 'half',
        redirect: 'error',
        window: null,
        signal: AbortSignal.timeout(REQUEST_MS),
      });
      await accepted('PUT', answer).then(bytesOf);
    },

    // Only the answer's beginning is timed: the rest goes at the pace of whoever reads it.
    async findStream(id) {
      const waiting = new AbortController();
      const timer = setTimeout(() => waiting.abort(), REQUEST_MS);
      const response = await send('GET', id, waiting).finally(() => clearTimeout(timer));

      return response && Readable.from(response.body ?? [], { objectMode: false });
    },
  };
}
