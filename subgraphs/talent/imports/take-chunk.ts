import { type Context, saveFile, sql, type StoredFile, transaction } from '../../kit/index.ts';
import { Intake, type IntakeRow } from '../intake/entities.ts';
import { type Arrival, landIntakes, queueParse } from '../intake/land-intake.ts';
import { cvOf } from '../intake/queries.ts';
import { addRows } from './adding/add-rows.ts';
import type { CandidateImportRow } from './entities.ts';
import type { CvShelf } from './files/cv-shelf.ts';
import type { Imported } from './imported.ts';
import { orRefused, type Plan, type Refused } from './rows/plan-rows.ts';

type Taken = Plan & { files: StoredFile[] };

/** Takes the rows from `start` on, and counts them, in one transaction. A dry run only counts. */
export async function takeChunk(
  outside: Context,
  run: CandidateImportRow,
  { start, planned, shelf }: { start: number; planned: (Plan | Refused)[]; shelf: CvShelf },
): Promise<void> {
  const refused = planned.filter((row) => 'reason' in row);
  const plans = planned.filter((row) => 'entry' in row);
  const earlier = await outside.db.query<{ id: string; fingerprint: string }>(sql`
    select id, fingerprint from talent.intake
    where source_key = 'import' and fingerprint = any(${plans.map((plan) => plan.fingerprint)}::text[])`);

  const repeats = new Set(earlier.map(({ fingerprint }) => fingerprint));
  const taken: Taken[] = [];
  for (const plan of plans) {
    if (repeats.has(plan.fingerprint)) continue;

    const { line, cv } = plan;
    const file = cv && (await orRefused(line, () => shelf.open(cv)));
    if (file && 'reason' in file) refused.push(file);
    else
      taken.push({ ...plan, files: file && !run.isDryRun ? [await saveFile(outside, file)] : [] });
  }

  const remarks = [
    ...refused.map(({ line, reason }) => ({ line, is_refusal: true, message: reason })),
    ...taken.flatMap(({ line, leftOut }) =>
      leftOut ? { line, is_refusal: false, message: leftOut.remark } : [],
    ),
  ];

  await transaction(outside, async (ctx) => {
    // An attempt that stalled and lost its lease finds that the count has moved on.
    const isNext = await ctx.db.query(sql`
      update talent.candidate_import
      set taken_count = taken_count + ${taken.length},
        refused_count = refused_count + ${refused.length},
        repeat_count = repeat_count + ${planned.length - taken.length - refused.length},
        cv_count = cv_count + ${taken.filter(({ cv }) => cv).length}
      where id = ${run.id} and taken_count + repeat_count + refused_count = ${start} returning id`);
    if (isNext.length === 0) return;

    await ctx.db.query(sql`
      insert into talent.import_remark select ${run.id}, remark.*
      from jsonb_to_recordset(${JSON.stringify(remarks)})
        as remark (line integer, is_refusal boolean, message text)`);
    if (run.isDryRun) return;

    // The tables grow faster than their statistics, and a trigger's plan for a small one reads it whole.
    await ctx.db.query(sql`discard plans`);

    const waiting = await chooseAfterAll(
      ctx,
      run,
      earlier.map(({ id }) => id),
    );
    const submitter = { ...ctx, actor: { ...ctx.actor, userId: run.createdById } };
    const landed = await landIntakes(
      submitter,
      taken.map((row) => arrivalOf(run, row)),
    );

    // One with a CV is added when that has been read.
    const ready = landed.filter(({ state }) => state === 'PARSED');
    if (run.addsCandidates) await addRows(ctx, [...waiting, ...ready]);
  });
}

function arrivalOf(run: CandidateImportRow, row: Taken): Arrival {
  const { entry, line, jobId, stageKey, appliedOn, leftOut, fingerprint, files } = row;
  const notes = leftOut ? [...entry.notes, leftOut.note] : entry.notes;
  const imported: Imported = { importId: run.id, tags: entry.tags, notes, stageKey, appliedOn };

  // What is stated replaces what is read, and a CV says more of work and skills than a row does.
  const stated = files[0] ? { ...entry.stated, work: undefined, skills: undefined } : entry.stated;

  return {
    sourceKey: 'import',
    jobId,
    fingerprint,
    payload: { ...entry.stated, ...imported, line },
    stated,
    files,
    autoResolveById: run.addsCandidates ? run.createdById : null,
  };
}

/** The choice reaches rows that the same person imported earlier without it. Gives those with no CV. */
async function chooseAfterAll(
  ctx: Context,
  run: CandidateImportRow,
  ids: string[],
): Promise<IntakeRow[]> {
  if (!run.addsCandidates || ids.length === 0) return [];

  const chosen: IntakeRow[] = await ctx.db.update(
    Intake,
    { id: { $in: ids }, submittedById: run.createdById, autoResolveById: null, resolvedAt: null },
    { autoResolveById: run.createdById },
  );
  const read = chosen
    .filter(({ state }) => state === 'PARSED')
    .toSorted((one, other) => one.id.localeCompare(other.id));
  const cvs = await Promise.all(read.map(({ id }) => cvOf(ctx, id)));

  for (const [index, intake] of read.entries()) if (cvs[index]) await queueParse(ctx, intake);
  return read.filter((_, index) => !cvs[index]);
}
