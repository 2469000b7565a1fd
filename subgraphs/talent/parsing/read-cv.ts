import { availableParallelism } from 'node:os';
import { LIMITS } from './limits.ts';
import type { Reading } from './parse-cv.ts';
import { createPool } from './pool/pool.ts';

export const PARSER_NAME = 'talentflow-rules';

/** Raise it with any change that can read the same file differently. */
export const PARSER_VERSION = '1.2.0';

/** Reads a CV in a child process that is killed when it takes too much time or memory. */
export const readCv: (bytes: Uint8Array) => Promise<Reading> = createPool<Reading>({
  script: new URL('pool/reader-child.js', import.meta.url),
  size: Math.min(4, availableParallelism()),
  milliseconds: LIMITS.milliseconds,
});
