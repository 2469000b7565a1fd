import {
  applicationInScope,
  type Context,
  groupLoader,
  type Page,
  rowLoader,
  type Sql,
  sql,
} from '../../kit/index.ts';
import type { QueryPublicationsArgs } from '../generated.ts';
import {
  type PublicationAttemptRow,
  type PublicationRow,
  publications,
  type SourceLinkRow,
  sourceLinks,
} from './entities.ts';
import { postingUrl } from './postings.ts';

export function listPublications(
  ctx: Context,
  args: QueryPublicationsArgs,
): Promise<Page<PublicationRow>> {
  const { jobId, platformKey, state, publishedFrom } = args.filter ?? {};

  return publications.page(ctx, args, {
    where: [
      jobId && sql`publication.job_id = ${jobId}`,
      platformKey &&
        sql`platform_id = (select id from hiring.publication_platform where key = ${platformKey})`,
      state && sql`state = any(${state})`,
      publishedFrom && sql`published_at >= ${publishedFrom}`,
    ],
    sort: { by: [sql`publication.created_at`], descending: true },
  });
}

export const publicationsOf = publications.listBy('jobId', sql`created_at desc, id desc`);

export async function liveCountOf(ctx: Context, jobId: string): Promise<number> {
  return (await publicationsOf(ctx, jobId)).filter(({ state }) => state === 'LIVE').length;
}

export const attemptsOf = groupLoader<PublicationAttemptRow>(
  ({ db }, ids) =>
    db.query(sql`
      select attempt.* from unnest(${ids}::uuid[]) wanted, lateral (
        select * from hiring.publication_attempt where publication_id = wanted
        order by created_at desc limit 50) attempt`),
  (attempt) => attempt.publicationId,
);

export const sourceLinksOf = sourceLinks.listBy('jobId', sql`created_at, id`);

const careersPostingOf = rowLoader<{ id: string; jobId: string }>(
  ({ db }, ids) =>
    db.query(sql`
      select id, job_id from hiring.shared_publication
      where job_id = any(${ids}) and is_live and is_on_careers_site`),
  (posting) => posting.jobId,
);

export async function urlOfLink(ctx: Context, link: SourceLinkRow): Promise<string | null> {
  const posting = await careersPostingOf(ctx, link.jobId);
  return posting && `${postingUrl(ctx, posting.id)}?source=${link.code}`;
}

function countBy(key: Sql): (ctx: Context, id: string) => Promise<number> {
  const application = { id: sql`applied.id`, jobId: sql`applied.job_id` };
  const load = rowLoader<{ id: string; count: number }>(
    (ctx, ids) =>
      ctx.db.query(sql`
        select ${key} as id, count(*)::integer
        from hiring.application_posting applied
        where ${key} = any(${ids}) and ${applicationInScope(ctx, 'application.read', application)}
        group by 1`),
    (row) => row.id,
  );
  return async (ctx, id) => (await load(ctx, id))?.count ?? 0;
}

export const countThroughPublication = countBy(sql`publication_id`);
export const countThroughLink = countBy(sql`source_link_id`);

const postingOf = rowLoader<{ id: string; publicationId: string }>(
  ({ db }, ids) =>
    db.query(sql`select id, publication_id from hiring.application_posting where id = any(${ids})`),
  (row) => row.id,
);

export async function publicationReadBy(
  ctx: Context,
  applicationId: string,
): Promise<PublicationRow | null> {
  const posting = await postingOf(ctx, applicationId);
  return posting && publications.load(ctx, posting.publicationId);
}
