// What machines read. These never hold an internal posting, whoever asks.
import type { FastifyInstance, FastifyReply, FastifyRequest } from 'fastify';
import { listPostings } from '../../subgraphs/kit/contracts/postings.ts';
import { call } from '../../subgraphs/kit/runtime/service.ts';
import { NOT_IN_XML } from '../../subgraphs/kit/text/xml.ts';
import { COMPRESSED } from '../compression.ts';
import { admit, type Door, strangerOf } from '../door.ts';
import { brandOf, render } from './page.ts';
import { viewOf } from './posting-view.ts';

export function feedRoutes(site: FastifyInstance, door: Door): void {
  const { publicUrl } = door.config;

  const xml = (template: string) => async (request: FastifyRequest, reply: FastifyReply) => {
    await admit(door, request, reply);
    const [brand, postings] = await Promise.all([
      brandOf(door, request),
      call(door, strangerOf(request), listPostings, null),
    ]);

    const jobs = postings.map((posting) => viewOf(posting, 'feed'));
    const text = render(template, { publicUrl, brand, jobs }).replaceAll(NOT_IN_XML, '');
    return reply.type('application/xml; charset=utf-8').send(text);
  };

  site.get('/sitemap.xml', COMPRESSED, xml('sitemap'));
  site.get('/careers/sitemap.xml', COMPRESSED, xml('sitemap'));
  site.get('/careers/feed.xml', COMPRESSED, xml('feed'));
  site.get('/robots.txt', (_, reply) =>
    reply.type('text/plain; charset=utf-8').send(render('robots', { publicUrl })),
  );
}
