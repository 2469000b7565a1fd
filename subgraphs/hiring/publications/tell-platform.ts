import { z } from 'zod';
import {
  ApiError,
  audit,
  type Context,
  line,
  refuse,
  sql,
  takeTurns,
  worker,
} from '../../kit/index.ts';
import { jobVersions } from '../jobs/entities.ts';
import { type Message, recordHealth, tellPlatform } from '../platforms/adapter.ts';
import { platforms } from '../platforms/entities.ts';
import { Publication, PublicationAttempt, type PublicationRow, publications } from './entities.ts';
import { isUp, syncRequested } from './lifecycle.ts';
import { postingUrl, readPostings } from './postings.ts';

const answer = z.object({
  id: z
    .union([line(200), z.number().transform(String)])
    .optional()
    .catch(undefined),
  url: z
    .url({ protocol: /^https?$/ })
    .max(2000)
    .optional()
    .catch(undefined),
});

/** Sends what is true now, not what was when it was queued, so a late attempt undoes nothing. */
export const syncWithPlatform = worker({
  kind: 'publication_sync',
  on: syncRequested,
  reachesOut: true,
  maxAttempts: 8,

  async run(ctx, { publicationId: id, messageId, action }, attempt) {
    // Messages about one publication take turns. Its row stays free, so it can be taken down meanwhile.
    await takeTurns(ctx, `publication ${id}`);

    const publication = await publications.require(ctx, id, 'publicationId');
    if (action === 'PUBLISH' && !isUp(publication)) return;

    const platform = await platforms.require(ctx, publication.platformId, 'platformId');
    if (platform.kind === 'CAREERS_SITE') return;

    const version = await jobVersions.require(ctx, publication.jobVersionId, 'jobVersionId');
    const delivery = await tellPlatform(
      ctx,
      platform,
      await messageOf(ctx, publication, messageId),
    );

    const error = delivery.isDelivered ? null : delivery.error;
    const known = delivery.isDelivered ? readAnswer(delivery.answer) : {};
    const externalId = known.id ?? publication.externalId;
    const externalUrl = known.url ?? publication.externalUrl;

    await attempt.separately(async (own) => {
      const outcome = { externalId, externalUrl, lastError: error, lastSyncAt: new Date() };
      await own.db.update(Publication, { id }, outcome);
      if (!error) {
        const live = { state: 'LIVE', publishedAt: new Date() } as const;
        await own.db.update(Publication, { id, state: 'PENDING' }, live);
      }

      await own.db.insert(PublicationAttempt, { publicationId: id, action, error });
      await recordHealth(own, platform.id, delivery);
      await audit(own, {
        action: error ? 'publication.delivery_failed' : 'publication.delivered',
        type: publications.type,
        row: publication,
        facts: { action, platform: platform.key, externalId, contentHash: version.contentHash },
      });
    });

    if (delivery.isDelivered) return;
    if (!delivery.mayRetry) refuse('platform_refused', delivery.error);
    throw new ApiError('dependency_unavailable', 'platform_unavailable', delivery.error);
  },

  async onGiveUp(ctx, { publicationId: id }) {
    await ctx.db.update(Publication, { id, state: 'PENDING' }, { state: 'FAILED' });
  },
});

async function messageOf(ctx: Context, publication: PublicationRow, id: string): Promise<Message> {
  const names = { id: publication.id, externalId: publication.externalId };
  const [posting] = isUp(publication)
    ? await readPostings(ctx, sql`publication.id = ${publication.id}`)
    : [];
  if (!posting) return { id, type: 'publication.removed', data: names };

  const { isListed: _, isInternalOnly: __, externalApplyUrl, ...text } = posting;
  const url = postingUrl(ctx, publication.id);
  const applyUrl = externalApplyUrl ?? `${url}/apply`;
  const data = { ...text, ...names, url, applyUrl, costBand: publication.costBand };
  return { id, type: 'publication.published', data };
}

function readAnswer(text: string): z.infer<typeof answer> {
  try {
    return answer.parse(JSON.parse(text));
  } catch {
    // The receiver need not say anything.
    return {};
  }
}
