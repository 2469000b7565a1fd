import type { FastifyInstance } from 'fastify';
import { z } from 'zod';
import {
  addAssessmentFile,
  admitAssessmentFile,
  assessmentFileLink,
} from '../../subgraphs/kit/contracts/assessments.ts';
import { storeCandidateFile } from '../../subgraphs/kit/contracts/files.ts';
import { invalid } from '../../subgraphs/kit/errors.ts';
import { call } from '../../subgraphs/kit/runtime/service.ts';
import { receiveForm } from '../apply/receive-form.ts';
import { admitSignedIn, type Door, strangerOf } from '../door.ts';
import { acceptFiles } from './receive-files.ts';

const section = z.object({ position: z.coerce.number().int() });

export function assessmentRoutes(server: FastifyInstance, door: Door): void {
  server.get('/assessment-files/:id', async (request, reply) => {
    const caller = await admitSignedIn(door, request, reply);
    const wanted = assessmentFileLink.input.parse(request.params);
    return reply.redirect(await call(door, caller, assessmentFileLink, wanted));
  });

  server.register(async (routes) => {
    await acceptFiles(routes);

    // The token is the only credential here, so a session and its CSRF token play no part.
    routes.post('/assessment/sections/:position/files', async (request, reply) => {
      await door.rateLimits.consume('public', request.ip);

      const caller = strangerOf(request);
      const place = {
        ...section.parse(request.params),
        token: String(request.headers['x-link-token']),
      };
      await call(door, caller, admitAssessmentFile, place);

      const { file } = await receiveForm(request);
      if (!file.ok) throw invalid(file.code, file.message);

      const sent = { filename: file.filename, base64: file.bytes.toString('base64') };
      const stored = await call(door, caller, storeCandidateFile, sent);
      await call(door, caller, addAssessmentFile, { ...place, ...stored });
      return reply.code(204).send();
    });
  });
}
