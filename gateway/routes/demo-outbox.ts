import type { FastifyInstance } from 'fastify';
import PostalMime from 'postal-mime';
import { paragraphsOf } from '../../subgraphs/kit/mail/html-of-text.ts';
import { readOutbox } from '../../subgraphs/kit/mail/outbox.ts';
import { brandOf, errorPage, sendPage } from '../careers/page.ts';
import { admitSignedIn, type Door } from '../door.ts';

const MOST_MAILS = 50;

/** For the demo alone, where anyone may be anyone: the mails hold links that sign people in. */
export function demoOutboxRoutes(server: FastifyInstance, door: Door): void {
  const { dataFolder, publicUrl } = door.config;

  server.get('/demo/outbox', { errorHandler: errorPage(door) }, async (request, reply) => {
    await admitSignedIn(door, request, reply);

    const files = await readOutbox(dataFolder, MOST_MAILS);
    const parsed = await Promise.all(files.map((file) => PostalMime.parse(file)));
    const mails = parsed.map(({ subject, to, text = '' }) => ({
      subject,
      to: to?.[0],
      paragraphs: paragraphsOf(text, publicUrl),
    }));
    return sendPage(reply, await brandOf(door, request), 'demo-outbox', { title: 'Outbox', mails });
  });
}
