import type { FastifyInstance } from 'fastify';
import { findPosting, listPostings } from '../../subgraphs/kit/contracts/postings.ts';
import { call } from '../../subgraphs/kit/runtime/service.ts';
import { COMPRESSED } from '../compression.ts';
import { admit, type Door } from '../door.ts';
import { boardOf } from './board.ts';
import { feedRoutes } from './feeds.ts';
import { jobPostingJson } from './job-posting.ts';
import { brandOf, errorPage, sendPage } from './page.ts';
import { sourceOf, viewOf, withSource } from './posting-view.ts';

const GONE = {
  title: 'This job is not open',
  message: 'It may have been filled, or the link may be incomplete.',
};

export async function careersRoutes(server: FastifyInstance, door: Door): Promise<void> {
  await server.register(async (site) => {
    site.setErrorHandler(errorPage(door));
    pageRoutes(site, door);
    feedRoutes(site, door);
  });
}

function pageRoutes(site: FastifyInstance, door: Door): void {
  const { publicUrl } = door.config;

  site.get('/careers', COMPRESSED, async (request, reply) => {
    const caller = await admit(door, request, reply);
    const [brand, postings] = await Promise.all([
      brandOf(door, request),
      call(door, caller, listPostings, null),
    ]);

    const source = sourceOf(request);
    const jobs = postings.map((posting) => viewOf(posting, source));
    return sendPage(reply, brand, 'jobs', {
      title: 'Open jobs',
      summary: `Jobs that are open at ${brand.name}.`,
      canonical: `${publicUrl}/careers`,
      source,
      ...boardOf(jobs, request.query),
    });
  });

  site.get('/careers/:publicationId', COMPRESSED, async (request, reply) => {
    const caller = await admit(door, request, reply);
    const wanted = findPosting.input.parse(request.params);
    const source = sourceOf(request);
    if (!wanted.publicationId) return reply.redirect(withSource('/careers', source), 301);

    const [brand, posting] = await Promise.all([
      brandOf(door, request),
      call(door, caller, findPosting, wanted),
    ]);
    if (!posting) return sendPage(reply.code(404), brand, 'notice', GONE);

    const job = viewOf(posting, source);
    if (job.id !== wanted.publicationId) return reply.redirect(job.path, 301);

    const canonical = job.isListed ? `${publicUrl}/careers/${job.id}` : null;
    return sendPage(reply, brand, 'job', {
      title: job.title,
      summary: job.blocks.find(({ kind }) => kind === 'paragraph')?.lines.join(' '),
      canonical,
      jobPosting: canonical && jobPostingJson(job, brand, canonical),
      source,
      job,
    });
  });
}
