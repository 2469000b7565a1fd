import { CombinedGraphQLErrors, ServerError } from '@apollo/client';

/** Any way a request can fail, in the server's terms and with words fit to show. */
export class Failure extends Error {
  readonly type: string;
  readonly code: string;
  readonly requestId: string | null;

  constructor(message: string, details?: unknown) {
    super(message);
    this.type = textAt(details, 'type') ?? 'server_error';
    this.code = textAt(details, 'code') ?? 'unknown';
    this.requestId = textAt(details, 'requestId');
  }
}

const unreachable = (): Failure =>
  new Failure('TalentFlow cannot be reached. Check your connection and try again.', {
    type: 'dependency_unavailable',
  });

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null;
}

function textAt(value: unknown, key: string): string | null {
  const text = isRecord(value) ? value[key] : null;
  return typeof text === 'string' ? text : null;
}

/** Reads `{error}` from a plain route and `{errors}` from GraphQL. */
export function failureInBody(text: string): Failure {
  try {
    const { error, errors } = JSON.parse(text);
    return new Failure((error ?? errors[0]).message, error ?? errors[0].extensions);
  } catch {
    // A proxy's error page, not an answer of ours.
    return unreachable();
  }
}

export function toFailure(error: unknown): Failure {
  if (error instanceof Failure) return error;
  if (ServerError.is(error)) return failureInBody(error.bodyText);

  const first = CombinedGraphQLErrors.is(error) ? error.errors[0] : undefined;
  return first ? new Failure(first.message, first.extensions) : unreachable();
}
