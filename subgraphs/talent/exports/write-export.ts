import { z } from 'zod';
import {
  asPerson,
  event,
  holds,
  refuse,
  saveStream,
  TABLE_FORMATS,
  worker,
} from '../../kit/index.ts';
import { CandidateExport } from './entities.ts';
import { HEADINGS, layOutPages, PAGE_ROWS, rowsOf } from './rows.ts';

export const exportRequested = event(
  'candidate_export.requested',
  z.object({ candidateExportId: z.string() }),
);

export const writeExport = worker({
  kind: 'candidate_export',
  on: exportRequested,

  async run(ctx, { candidateExportId: id }, { progress, outside }) {
    const [request] = await ctx.db.find(CandidateExport, { id });
    if (!request?.criteria) refuse('export_expired', 'This export has ended. Make a new one.');

    const person = await asPerson(ctx, request.requestedById);
    if (!holds(person, 'candidate.export')) {
      refuse('permission_denied', 'You may no longer export candidates.');
    }
    const total = await layOutPages(person, id, request.criteria);

    let rowCount = 0;
    async function* chunks(): AsyncGenerator<string[][]> {
      for (let page = 0; page * PAGE_ROWS < total; page++) {
        await progress(page * PAGE_ROWS, total);
        const rows = await rowsOf(person, id, page);
        rowCount += rows.length;
        yield rows;
      }
    }

    const { mimeType, write } = TABLE_FORMATS[request.format];
    const day = request.createdAt.toISOString().slice(0, 10);
    const file = await saveStream(outside, {
      filename: `candidates-${day}.${request.format.toLowerCase()}`,
      mimeType,
      pieces: write('Candidates', HEADINGS, chunks()),
    });
    await ctx.db.update(CandidateExport, { id }, { fileId: file.id, rowCount, criteria: null });
  },

  async onGiveUp(ctx, { candidateExportId: id }) {
    await ctx.db.update(CandidateExport, { id }, { criteria: null });
  },
});
