import type { FastifyReply, FastifyRequest } from 'fastify';
import type { RateLimits } from '../subgraphs/kit/access/rate-limits.ts';
import { grantsOfUser } from '../subgraphs/kit/contracts/access.ts';
import { findSession, recheckSession, rotateSession } from '../subgraphs/kit/contracts/sessions.ts';
import type { Database } from '../subgraphs/kit/database/database.ts';
import { ApiError, unauthenticated } from '../subgraphs/kit/errors.ts';
import type { Caller } from '../subgraphs/kit/runtime/caller.ts';
import type { Runtime } from '../subgraphs/kit/runtime/runtime.ts';
import { call } from '../subgraphs/kit/runtime/service.ts';
import { countRequest } from './count-request.ts';

/** What every route is given. */
export interface Door extends Runtime {
  db: Database;
  rateLimits: RateLimits;
}

const SESSION_COOKIE = 'talentflow_session';

export function strangerOf(request: FastifyRequest): Caller {
  return {
    requestId: request.id,
    source: 'web',
    actor: { kind: 'integration', userId: null },
    grants: [],
    ip: request.ip,
    userAgent: request.headers['user-agent']?.slice(0, 300),
  };
}

/**
 * Who the request's cookie says it is from. With `reply`, a token that is due is replaced. If
 * `policy` cannot be reached, this throws.
 */
export async function identify(
  door: Door,
  request: FastifyRequest,
  reply?: FastifyReply,
): Promise<Caller> {
  const stranger = strangerOf(request);
  const sessionToken = request.cookies[SESSION_COOKIE];
  if (!sessionToken) return stranger;

  const session = await call(door, stranger, findSession, { sessionToken, isActivity: true });
  const caller = await holderOf(door, stranger, session);

  if (reply && session?.isRotationDue) {
    const next = await call(door, caller, rotateSession, { sessionToken });
    if (next) setSessionCookie(door, reply, next.sessionToken);
  }
  return caller;
}

/** The caller of a request that is still open, with their access as it is now. */
export async function identifyAgain(
  door: Door,
  request: FastifyRequest,
  { session }: Caller,
): Promise<Caller> {
  const stranger = strangerOf(request);
  return holderOf(door, stranger, session && (await call(door, stranger, recheckSession, session)));
}

async function holderOf(door: Door, stranger: Caller, session: Caller['session']): Promise<Caller> {
  if (!session) return stranger;

  const { userId } = session;
  const grants = await call(door, stranger, grantsOfUser, { userId });
  return { ...stranger, actor: { kind: 'user', userId }, session, grants };
}

/** Identifies the caller, checks the CSRF token of a signed-in change, and counts the request. */
export async function admit(
  door: Door,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<Caller> {
  // A stream writes its own headers, and would lose a new cookie.
  const isStream = request.headers.accept === 'text/event-stream';
  const caller = await identify(door, request, isStream ? undefined : reply);
  const { session } = caller;

  const token = String(request.headers['x-csrftoken']);
  if (session && request.method !== 'GET' && !door.keys.verify('csrf', session.id, token)) {
    const message = 'Send the token from GET /auth/csrf in the X-CSRFToken header.';
    throw new ApiError('permission_error', 'csrf_token_invalid', message);
  }

  await countRequest(door, reply, caller);
  return caller;
}

export async function admitSignedIn(
  door: Door,
  request: FastifyRequest,
  reply: FastifyReply,
): Promise<Caller> {
  const caller = await admit(door, request, reply);
  if (!caller.session) throw unauthenticated();
  return caller;
}

export function setSessionCookie(door: Door, reply: FastifyReply, token: string): void {
  setCookie(door, reply, SESSION_COOKIE, token);
}

/** An empty value clears the cookie. */
export function setCookie(
  { config }: Door,
  reply: FastifyReply,
  name: string,
  value: string,
): void {
  reply.setCookie(name, value, {
    path: '/',
    httpOnly: true,
    sameSite: 'lax',
    secure: config.publicUrl.startsWith('https:'),
    ...(value === '' && { maxAge: 0 }),
  });
}
