import type { Logger } from 'pino';
import { databaseFailure } from './database/failure.ts';
import { ApiError, invalid, Refusal, unavailable } from './errors.ts';

/** What may be logged of an error. The database's messages quote values, so they stay out. */
export function describeError(error: unknown): Record<string, unknown> {
  if (!(error instanceof Error)) return { name: typeof error };

  const frames = error.stack?.split('\n').filter((line) => /^\s+at .*:\d+:\d+\)?$/.test(line));
  return { name: error.name, ...(databaseFailure(error) ?? { message: error.message }), frames };
}

/** Turns whatever was thrown into an error that is safe to show, and logs the unexpected. */
export function explainFailure(error: unknown, log: Logger): ApiError {
  if (error instanceof ApiError) return error;
  if (error instanceof Refusal) return invalid(error.userErrors[0]?.code ?? '', error.message);

  const { kind } = databaseFailure(error) ?? {};
  if (kind === 'malformed') return invalid('field_invalid', 'A value is not in the expected form.');

  log.error({ error: describeError(error) }, 'unexpected failure');
  if (kind === 'unreachable') return unavailable('The database');
  if (isDiskRefusal(error)) {
    const message =
      'The file could not be stored: the server’s disk is full or cannot be written to. Try again later.';
    return new ApiError('dependency_unavailable', 'storage_unavailable', message);
  }
  if (kind === 'contended') {
    return new ApiError(
      'conflict',
      'try_again',
      'Someone changed this at the same time. Try again.',
    );
  }
  return new ApiError('server_error', 'server_error', 'Something went wrong on our side.');
}

function isDiskRefusal(error: unknown): boolean {
  const { code, path } = Object(error);
  return ['ENOSPC', 'EDQUOT', 'EROFS'].includes(code) || (code === 'EACCES' && !!path);
}
