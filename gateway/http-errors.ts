import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import type { Logger } from 'pino';
import { ZodError } from 'zod';
import { type ApiError, type ErrorType, invalid } from '../subgraphs/kit/errors.ts';
import { explainFailure } from '../subgraphs/kit/explain-failure.ts';

export const HTTP_STATUS: Record<ErrorType, number> = {
  validation_error: 400,
  authentication_error: 401,
  permission_error: 403,
  not_found: 404,
  conflict: 409,
  rate_limited: 429,
  server_error: 500,
  dependency_unavailable: 503,
};

/** Every refusal has the same four facts: as a GraphQL error under /graphql, else under `error`. */
export function sendError(
  log: Logger,
  thrown: FastifyError | ApiError,
  request: FastifyRequest,
  reply: FastifyReply,
): void {
  const requestId = request.id;
  const status = 'statusCode' in thrown ? (thrown.statusCode ?? 500) : 500;
  const { type, code, message, retryAfterSeconds } =
    malformed(thrown, status, request) ?? explainFailure(thrown, log.child({ requestId }));

  if (retryAfterSeconds) reply.header('retry-after', retryAfterSeconds);
  reply
    .code(status < 500 ? status : HTTP_STATUS[type])
    .send(
      request.url.startsWith('/graphql')
        ? { errors: [{ message, extensions: { type, code, requestId } }] }
        : { error: { type, code, message, requestId } },
    );
}

function malformed(
  thrown: Error,
  status: number,
  { routeOptions }: FastifyRequest,
): ApiError | null {
  if (thrown instanceof ZodError) {
    const fields = thrown.issues.map(({ path }) => path.join('.') || 'the body');
    return invalid('field_invalid', `Missing or malformed: ${fields.join(', ')}.`);
  }
  if (status >= 500) return null;
  if (status !== 413) return invalid('malformed_request', thrown.message);

  const megabytes = routeOptions.bodyLimit / 2 ** 20;
  return invalid('request_too_large', `The request is larger than ${megabytes} MB.`);
}
