import { z } from 'zod';
import { documentPreview } from '../../kit/contracts/files.ts';
import {
  type Context,
  emit,
  event,
  fileStore,
  implement,
  refuse,
  type Routine,
  sql,
  userIdOf,
  worker,
} from '../../kit/index.ts';
import type { Drawing } from '../parsing/draw-first-page.ts';
import { LIMITS } from '../parsing/limits.ts';
import { createPool } from '../parsing/pool/pool.ts';
import { documents } from './entities.ts';
import { admitToDocument } from './open-document.ts';
import { fileOf, isReadable } from './queries.ts';

const previewAskedFor = event('document.preview_asked_for', z.object({ documentId: z.string() }));

// A child of its own, so that a person who is waiting does not queue behind a batch of CVs.
const draw = createPool<Drawing>({
  script: new URL('../parsing/pool/preview-child.js', import.meta.url),
  size: 1,
  milliseconds: LIMITS.milliseconds,
});

export const previewDocument = implement(documentPreview, async (ctx, { documentId, purpose }) => {
  const { record } = await admitToDocument(ctx, documentId, 'document.previewed', purpose);

  const base64 = await drawingOf(ctx, documentId);
  if (base64) {
    await record();
    return { base64 };
  }

  await ctx.rateLimits.consume('previews', userIdOf(ctx));
  return { asyncJobId: (await emit(ctx, previewAskedFor, { documentId })).document_preview };
});

export const drawPreview = worker({
  kind: 'document_preview',
  on: previewAskedFor,
  isAwaited: true,

  async run(ctx, { documentId }) {
    const document = await documents.load(ctx, documentId);
    if (!document || !(await isReadable(ctx, document))) return;
    if (await drawingOf(ctx, documentId)) return;

    const drawing = await draw(await fileStore(ctx.config).get((await fileOf(ctx, document)).id));
    if (!drawing.ok) refuse(drawing.code, drawing.message);

    await ctx.db.query(sql`
      insert into talent.document_preview (document_id, png)
      values (${documentId}, decode(${Buffer.from(drawing.png).toString('base64')}, 'base64'))
      on conflict do nothing`);
  },
});

async function drawingOf({ db }: Context, documentId: string): Promise<string | undefined> {
  const [drawing] = await db.query<{ base64: string }>(sql`
    select encode(png, 'base64') as base64 from talent.document_preview
    where document_id = ${documentId}`);
  return drawing?.base64;
}

/** A drawing is quick to make again, so no second copy of a CV is kept for long. */
export const sweepPreviews: Routine = {
  name: 'sweep_previews',
  everySeconds: 600,

  async run({ db }) {
    await db.query(
      sql`delete from talent.document_preview where created_at < now() - interval '1 hour'`,
    );
  },
};
