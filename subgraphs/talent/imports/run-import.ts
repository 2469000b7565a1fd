import { z } from 'zod';
import {
  asPerson,
  type Attempt,
  type Context,
  event,
  holds,
  refuse,
  worker,
} from '../../kit/index.ts';
import { CandidateImport, type CandidateImportRow, rowsDone } from './entities.ts';
import { cvShelf } from './files/cv-shelf.ts';
import { discardUploads, readTable } from './files/uploads.ts';
import { matchCvs } from './rows/match-cvs.ts';
import { planner } from './rows/plan-rows.ts';
import { inChunks } from './table.ts';
import { takeChunk } from './take-chunk.ts';
import { noteUnmatchedCvs, refuseIfMisread } from './unmatched-cvs.ts';

export const importStarted = event('candidate_import.started', z.object({ importId: z.string() }));

/** Other arrivals wait for the automatic rule until a chunk commits, and CVs are stored one by one. */
const CHUNK = { rows: 250, rowsWithCvs: 25 };

export const runImport = worker({
  kind: 'candidate_import',
  on: importStarted,
  maxAttempts: 10,

  async run(_, { importId }, attempt) {
    const [run] = await attempt.outside.db.find(CandidateImport, { id: importId });
    if (!run) return;

    if (rowsDone(run) < run.rowCount) await takeRows(run, attempt);
    await cleanUp(attempt.outside, run);
  },

  async onGiveUp(ctx, { importId }) {
    const [run] = await ctx.db.find(CandidateImport, { id: importId });
    if (run) await cleanUp(ctx, run);
  },
});

async function takeRows(run: CandidateImportRow, { outside, progress }: Attempt): Promise<void> {
  const { rows } = await readTable(outside, run.uploadId);
  const shelf = await cvShelf(outside, run);
  const person = await importer(outside, run);
  const { cvOf, unmatched } = await matchCvs(rows, run.mapping, shelf);
  refuseIfMisread(unmatched);
  await noteUnmatchedCvs(outside, run.id, unmatched);

  const plan = await planner(person, run, cvOf);
  const size = run.archiveIds.length > 0 ? CHUNK.rowsWithCvs : CHUNK.rows;
  let done = 0;

  for await (const chunk of inChunks(rows(), size)) {
    const all = [];
    for (const row of chunk) all.push(await plan(row));

    // Rows that an earlier attempt took are planned again, only so that their repeats are known.
    const start = Math.max(done, rowsDone(run));
    const planned = all.slice(start - done);
    done += chunk.length;
    if (planned.length === 0) continue;

    await importer(outside, run);
    await takeChunk(outside, run, { start, planned, shelf });
    await progress(done, run.rowCount);
  }
}

async function importer(ctx: Context, run: CandidateImportRow): Promise<Context> {
  const person = await asPerson(ctx, run.createdById);
  if (
    !holds(person, 'candidate.import') ||
    (run.addsCandidates && !holds(person, 'intake.resolve'))
  ) {
    refuse('permission_denied', 'You may no longer import candidates.');
  }
  return person;
}

/** After a dry run the uploads are still needed. If no import follows, the sweep takes them. */
async function cleanUp(ctx: Context, run: CandidateImportRow): Promise<void> {
  if (!run.isDryRun) await discardUploads(ctx, [run.uploadId, ...run.archiveIds]);
}
