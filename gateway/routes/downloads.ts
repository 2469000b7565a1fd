import type { FastifyInstance, FastifyRequest } from 'fastify';
import { z } from 'zod';
import {
  documentLink,
  documentOpening,
  documentPreview,
} from '../../subgraphs/kit/contracts/files.ts';
import { ApiError } from '../../subgraphs/kit/errors.ts';
import { fileIdOfToken } from '../../subgraphs/kit/files/download-link.ts';
import { fileStore } from '../../subgraphs/kit/files/file-store.ts';
import { File } from '../../subgraphs/kit/files/files.ts';
import { scanRefusal } from '../../subgraphs/kit/files/scan.ts';
import { call } from '../../subgraphs/kit/runtime/service.ts';
import { admit, admitSignedIn, type Door } from '../door.ts';

export function downloadRoutes(server: FastifyInstance, door: Door): void {
  server.get('/documents/:documentId/content', async (request, reply) => {
    const caller = await admitSignedIn(door, request, reply);
    return reply.redirect(await call(door, caller, documentLink, openingOf(request)));
  });

  // The picture is our own drawing, and holds none of the file's bytes.
  server.get('/documents/:documentId/preview', async (request, reply) => {
    const caller = await admitSignedIn(door, request, reply);
    const { base64, asyncJobId } = await call(door, caller, documentPreview, openingOf(request));

    if (!base64) return reply.code(202).send({ asyncJob: { id: asyncJobId } });
    return reply.type('image/png').send(Buffer.from(base64, 'base64'));
  });

  server.get('/downloads', async (request, reply) => {
    await admit(door, request, reply);

    const id = fileIdOfToken(door, z.object({ token: z.string() }).parse(request.query).token);
    const [file] = id ? await door.db.find(File, { id }) : [];
    if (!file) {
      throw new ApiError(
        'not_found',
        'link_expired',
        'This link has expired. Download the file again.',
      );
    }
    if (file.scanStatus === 'INFECTED') throw scanRefusal(file.scanStatus);

    const bytes = await fileStore(door.config).stream(file.id);

    // Whatever a stranger's file holds, no browser may show or run it in the app's origin.
    return reply
      .type('application/octet-stream')
      .header('content-length', file.byteSize)
      .header('content-disposition', attachment(file.filename))
      .header('content-security-policy', "default-src 'none'; sandbox")
      .send(bytes);
  });
}

function openingOf({ query, params }: FastifyRequest): z.infer<typeof documentOpening> {
  return documentOpening.parse(Object.assign({}, query, params));
}

/** RFC 6266: the name in any script, after a plain one for clients that know no better. */
function attachment(filename: string): string {
  const plain = filename.replaceAll(/[^\w .()-]/g, '_');
  const encoded = encodeURIComponent(filename).replaceAll(
    /['()*]/g,
    (mark) => `%${mark.charCodeAt(0).toString(16)}`,
  );
  return `attachment; filename="${plain}"; filename*=UTF-8''${encoded}`;
}
