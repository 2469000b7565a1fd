import { buffer } from 'node:stream/consumers';
import multipart, { type MultipartFields } from '@fastify/multipart';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { invalid } from '../../subgraphs/kit/errors.ts';
import { LIMITS } from '../../subgraphs/kit/limits.ts';

interface Problem {
  ok: false;
  code: string;
  message: string;
}

/** `fields` are the text fields that came before the file. */
export type Received = { index: number; filename: string; fields: MultipartFields } & (
  | { ok: true; bytes: Buffer }
  | Problem
);

const problem = (code: string, message: string): Problem => ({ ok: false, code, message });

export const TOO_LARGE = problem('too_large', 'The file is larger than 25 MB.');
const TOO_SLOW = problem(
  'too_slow',
  `The file took more than ${LIMITS.uploadMinutes} minutes to arrive.`,
);
const TOO_MANY = problem('too_many_files', `Send at most ${LIMITS.filesAtOnce} files at once.`);
const TOO_MANY_FIELDS = problem(
  'too_many_fields',
  `A form has at most ${LIMITS.formFields} fields.`,
);
const CUT_OFF = problem('cut_off', 'The upload broke off before its end. Send the file again.');

/** A file that is too large is skipped to reach those behind it, but only this far. */
const SKIPPED_BYTES = 4 * LIMITS.fileBytes;

/** Lets a group of routes call `receiveFiles`. */
export async function acceptFiles(routes: FastifyInstance): Promise<void> {
  await routes.register(multipart);
}

/**
 * The files of a multipart request, one in memory at a time. When the body cannot be followed any
 * further, the last one says why.
 */
export async function* receiveFiles(request: FastifyRequest): AsyncGenerator<Received> {
  if (!request.isMultipart()) {
    throw invalid('malformed_request', 'Send files as multipart/form-data, in the field "file".');
  }

  const limits = { fileSize: LIMITS.fileBytes, fields: LIMITS.formFields, fieldSize: 10_000 };
  const parts = request.files({ limits, throwFileSizeLimit: false });

  for (let index = 0; ; index++) {
    let filename = '';
    let fields: MultipartFields = {};

    async function receive(): Promise<Problem | { bytes: Buffer; isTruncated: boolean } | null> {
      const { done, value: part } = await parts.next();
      if (done) return null;

      filename = part.filename ?? '';
      fields = part.fields;
      if (index === LIMITS.filesAtOnce) return TOO_MANY;
      return { bytes: await buffer(part.file), isTruncated: part.file.truncated };
    }

    const file = await withinLimits(request, receive());
    if (!file) return;
    if ('code' in file) return yield { index, filename, fields, ...file };

    yield {
      index,
      filename,
      fields,
      ...(file.isTruncated ? TOO_LARGE : { ok: true, bytes: file.bytes }),
    };
  }
}

/** Counts the body itself, since an endless one need not be inside any file. */
function withinLimits<Value>(
  { raw }: FastifyRequest,
  work: Promise<Value>,
): Promise<Value | Problem> {
  return new Promise((resolve) => {
    let bytes = 0;
    const timer = setTimeout(() => finish(TOO_SLOW), LIMITS.uploadMinutes * 60_000);

    function count(chunk: Buffer): void {
      bytes += chunk.length;
      if (bytes > SKIPPED_BYTES) finish(TOO_LARGE);
    }

    function finish(outcome: Value | Problem): void {
      clearTimeout(timer);
      raw.off('data', count);
      resolve(outcome);
    }

    raw.on('data', count);
    work.then(finish, (error: unknown) =>
      finish(Object(error).code === 'FST_FIELDS_LIMIT' ? TOO_MANY_FIELDS : CUT_OFF),
    );
  });
}
