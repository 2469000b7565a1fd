import { z } from 'zod';
import {
  command,
  emit,
  forbidden,
  holds,
  LIMITS,
  requireUploads,
  type UserError,
  userIdOf,
  validate,
} from '../../kit/index.ts';
import type { CandidateImportStartInput, ImportField } from '../generated.ts';
import { requireLiveJob, requireRightToAdd } from '../intake/require-job.ts';
import { CandidateImport } from './entities.ts';
import { ZIP } from './files/screen.ts';
import { readTable } from './files/uploads.ts';
import { findDateOrder } from './rows/dates.ts';
import { guessMapping, type Mapping, valuesOf } from './rows/mapping.ts';
import { importStarted } from './run-import.ts';

const fields = z.object({ archiveUploadIds: z.array(z.string()).max(LIMITS.importArchives) });

export const startImport = command(async (ctx, input: CandidateImportStartInput) => {
  const { uploadId, addsCandidates = false, isDryRun = false } = input;
  const job = input.jobId ? await requireLiveJob(ctx, input.jobId) : null;
  if (!holds(ctx, 'intake.create') || (addsCandidates && !holds(ctx, 'intake.resolve'))) {
    throw forbidden('You may not add candidates.');
  }
  if (job && addsCandidates) await requireRightToAdd(ctx, job.id);

  const archiveIds = [...new Set(validate(fields, input).archiveUploadIds)];
  await requireUploads(ctx, [uploadId], () => 'uploadId');
  const archives = await requireUploads(ctx, archiveIds, (index) => `archiveUploadIds[${index}]`);

  const { header, rows } = await readTable(ctx, uploadId);
  const mapping = input.mapping?.map((field) => field ?? null) ?? guessMapping(header);

  let rowCount = 0;
  async function* dateCells(): AsyncGenerator<string> {
    for await (const row of rows()) {
      rowCount++;
      if (!input.dateOrder) yield* valuesOf(row, mapping, 'APPLIED_ON');
    }
  }
  const dates = await findDateOrder(dateCells());

  validate(
    z.unknown(),
    input,
    faultInMapping(mapping, header.length, archives.length > 0),
    archives.some(({ mimeType }) => mimeType !== ZIP) && {
      path: 'archiveUploadIds',
      code: 'unsupported_format',
      message: 'Pack the CVs as a ZIP file.',
    },
    'ambiguous' in dates && {
      path: 'dateOrder',
      code: 'date_order_required',
      message: `In “${dates.ambiguous}”, does the day or the month come first?`,
    },
  );

  const { id } = await ctx.db.insert(CandidateImport, {
    createdById: userIdOf(ctx),
    isDryRun,
    uploadId,
    archiveIds,
    codePage: input.codePage,
    mapping,
    dateOrder: input.dateOrder ?? ('order' in dates ? dates.order : null),
    jobId: job?.id,
    addsCandidates,
    rowCount,
  });
  const { candidate_import: asyncJobId } = await emit(ctx, importStarted, { importId: id });
  await ctx.db.update(CandidateImport, { id }, { asyncJobId });
  return { candidateImportId: id, asyncJobId };
});

const REPEATABLE: Mapping = [null, 'EMAIL', 'PHONE', 'LINK', 'LOCATION', 'SKILLS', 'TAGS', 'NOTES'];

function faultInMapping(mapping: Mapping, width: number, hasCvs: boolean): UserError | null {
  const has = (...wanted: ImportField[]): boolean => wanted.some((one) => mapping.includes(one));
  const twice = mapping.find(
    (field, index) => !REPEATABLE.includes(field) && mapping.indexOf(field) < index,
  );

  const faults: [boolean, string][] = [
    [mapping.length !== width, `Give a field, or null, for each of the ${width} columns.`],
    [!has('NAME', 'LAST_NAME'), 'Choose the column that holds the name.'],
    [!has('EMAIL', 'PHONE') && !hasCvs, 'Choose a column of e-mail addresses or phone numbers.'],
    [has('CV_FILE') && !hasCvs, 'A column names CV files. Add their ZIP, or leave the column out.'],
    [!!twice, `Choose one column for “${twice?.toLowerCase().replace('_', ' ')}”, not several.`],
  ];
  const message = faults.find(([isAtFault]) => isAtFault)?.[1];
  return message ? { path: 'mapping', code: 'invalid_mapping', message } : null;
}
