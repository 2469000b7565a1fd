import type { FastifyReply, FastifyRequest } from 'fastify';
import { grantsOfUser } from '../subgraphs/kit/contracts/access.ts';
import { findPersonalToken } from '../subgraphs/kit/contracts/clients.ts';
import { ApiError } from '../subgraphs/kit/errors.ts';
import type { Caller } from '../subgraphs/kit/runtime/caller.ts';
import { call } from '../subgraphs/kit/runtime/service.ts';
import { countRequest } from './count-request.ts';
import { type Door, strangerOf } from './door.ts';

/** The owner of the request's personal token, with their access as it is now; else a stranger. */
export async function identifyBearer(door: Door, request: FastifyRequest): Promise<Caller> {
  const stranger = strangerOf(request);
  const token = request.headers.authorization?.match(/^Bearer +(\S+) *$/i)?.[1];
  const found = token && (await call(door, stranger, findPersonalToken, { token }));
  if (!found) return stranger;

  const { id, userId } = found;
  const grants = await call(door, stranger, grantsOfUser, { userId });
  return { ...stranger, actor: { kind: 'user', userId }, personalTokenId: id, grants };
}

/** For routes that programs call: counts a request, and refuses it without a working personal token. */
export async function admitBearer(
  door: Door,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<Caller> {
  const caller = await identifyBearer(door, request);
  await countRequest(door, reply, caller);

  if (!caller.personalTokenId) {
    reply.header('www-authenticate', 'Bearer realm="TalentFlow"');
    const message =
      'Send a personal token that has not expired or been revoked, as "Authorization: Bearer TOKEN".';
    throw new ApiError('authentication_error', 'unauthenticated', message);
  }
  return caller;
}
