import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import {
  addFile,
  askForLink,
  confirmAddress,
  openLink,
  ownFileLink,
  type OwnSubmission,
} from '../../subgraphs/kit/contracts/submissions.ts';
import { invalid } from '../../subgraphs/kit/errors.ts';
import { LIMITS } from '../../subgraphs/kit/limits.ts';
import type { Caller } from '../../subgraphs/kit/runtime/caller.ts';
import { call } from '../../subgraphs/kit/runtime/service.ts';
import { brandOf, render, sendPage } from '../careers/page.ts';
import { admit, type Door, strangerOf } from '../door.ts';
import { answer } from './form.ts';
import { receiveForm } from './receive-form.ts';

const TITLES = { confirm: 'Your application', resend: 'Get a new link' };

/** Neither page holds any data: the server never sees a link's token until a script sends it. */
export function linkPages(pages: FastifyInstance, door: Door): void {
  for (const [name, title] of Object.entries(TITLES)) {
    pages.get(`/careers/${name}`, async (request, reply) => {
      await admit(door, request, reply);
      return sendPage(reply, await brandOf(door, request), name, { title });
    });
  }
}

export function linkRoutes(calls: FastifyInstance, door: Door): void {
  /** The token is the only credential here, so a session and its CSRF token play no part. */
  async function holderOf(request: FastifyRequest): Promise<[Caller, { token: string }]> {
    await door.rateLimits.consume('public', request.ip);

    const token = String(request.headers['x-link-token']);
    await door.rateLimits.consume('candidate_token', token);
    return [strangerOf(request), { token }];
  }

  calls.post('/careers/link/open', async (request) => {
    const [caller, link] = await holderOf(request);
    return shown(await call(door, caller, openLink, link));
  });

  calls.post('/careers/link/confirm', async (request) => {
    const [caller, link] = await holderOf(request);
    return shown(await call(door, caller, confirmAddress, link));
  });

  calls.post('/careers/link/files', async (request) => {
    const [caller, link] = await holderOf(request);
    // No file is read for a link that does not work.
    await call(door, caller, openLink, link);

    const { file: sent } = await receiveForm(request);
    if (!sent.ok) throw invalid(sent.code, sent.message);

    const file = { filename: sent.filename, base64: sent.bytes.toString('base64') };
    return shown(await call(door, caller, addFile, { ...link, file }));
  });

  calls.post('/careers/link/files/:documentId', async (request) => {
    const [caller, link] = await holderOf(request);
    const wanted = z.object({ documentId: z.string() }).parse(request.params);
    return { url: await call(door, caller, ownFileLink, { ...link, ...wanted }) };
  });

  calls.post('/careers/resend', async (request, reply) => {
    await door.rateLimits.consume('application_forms', request.ip);
    const input = askForLink.input.parse(request.body);
    return answer(reply, await call(door, strangerOf(request), askForLink, input));
  });
}

function shown(submission: OwnSubmission): { submission: OwnSubmission; html: string } {
  return { submission, html: render('own-submission', { ...submission, limits: LIMITS }) };
}
