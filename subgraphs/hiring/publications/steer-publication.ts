import { z } from 'zod';
import { audit, because, command, optionalText, refuse, sql, validate } from '../../kit/index.ts';
import type {
  PublicationChangeCostInput,
  PublicationSyncInput,
  PublicationUnpublishInput,
} from '../generated.ts';
import { Publication, publications } from './entities.ts';
import { requestSync, takeDown } from './lifecycle.ts';

export const unpublish = command(async (ctx, input: PublicationUnpublishInput) => {
  const { id } = await publications.lock(ctx, input.publicationId, 'publicationId');
  await because(ctx, validate(z.object({ reason: optionalText(500) }), input).reason);

  const [ended] = await takeDown(ctx, sql`id = ${id}`);
  return ended ?? refuse('publication_not_live', 'This posting has ended already.');
});

export const changeCost = command(async (ctx, input: PublicationChangeCostInput) => {
  const { id } = await publications.lock(ctx, input.publicationId, 'publicationId');
  await because(ctx, validate(z.object({ reason: optionalText(500) }), input).reason);

  await ctx.db.update(Publication, { id }, { costBand: input.costBand ?? null });
  return { publicationId: id };
});

export const syncPublication = command(async (ctx, input: PublicationSyncInput) => {
  const row = await publications.require(ctx, input.publicationId, 'publicationId');

  await audit(ctx, { action: 'publication.sync_requested', type: publications.type, row });
  return requestSync(ctx, row.id, 'SYNC');
});
