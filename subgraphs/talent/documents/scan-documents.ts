import { z } from 'zod';
import {
  ApiError,
  type Context,
  emit,
  event,
  File,
  isOpen,
  refuse,
  type Routine,
  scanFile,
  scanRefusal,
  sql,
  type StoredFile,
  transaction,
  worker,
} from '../../kit/index.ts';
import { intakes } from '../intake/entities.ts';
import { queueParse } from '../intake/land-intake.ts';
import { reportToBatches } from '../intake/report-to-batches.ts';
import { quarantine } from '../intake/resolution/decide.ts';
import { reportingCvChanges } from './cv-changes.ts';
import { Document, type DocumentRow, documents } from './entities.ts';
import { documentQueued, scanOrWait } from './parse-document.ts';
import { fileOf } from './queries.ts';

const RUN_MS = 20_000;

export const documentFiled = event(
  'document.filed',
  z.object({ documentId: z.string(), candidateId: z.string().nullish() }),
);

/** For an upload that is not a CV. Whatever it leaves undecided, `scan_documents` takes up. */
export const scanDocument = worker({
  kind: 'document_scan',
  on: documentFiled,

  async run(ctx, { documentId }, attempt) {
    const document = await documents.load(ctx, documentId);
    if (!document) return 'SUCCEEDED';

    const status = await scanOrWait(attempt.outside, await fileOf(ctx, document));
    if (status === 'INFECTED') refuse(scanRefusal(status).code, scanRefusal(status).message);
    return isOpen(status) ? 'SUCCEEDED' : 'PARTIAL';
  },
});

/** Scans what waits, then what is older than the scanner, and acts on the verdicts. */
export const scanDocuments: Routine = {
  name: 'scan_documents',
  everySeconds: 5,

  async run(ctx) {
    if (!ctx.config.clamd) return;

    await scanWaiting(ctx);

    const infected = await ctx.db.query<DocumentRow>(sql`
      select document.* from talent.document join platform.file on file.id = document.file_id
      where file.scan_status = 'INFECTED' and document.quarantined_at is null`);
    for (const document of infected) await transaction(ctx, (inside) => shutAway(inside, document));

    for (const document of await ctx.db.find(Document, { awaitsScan: true, quarantinedAt: null })) {
      const [file] = await ctx.db.find(File, { id: document.fileId });
      if (file && isOpen(file.scanStatus))
        await transaction(ctx, (inside) => readAtLast(inside, document));
    }
  },
};

async function scanWaiting(ctx: Context): Promise<void> {
  const deadline = Date.now() + RUN_MS;
  const files = await ctx.db.query<StoredFile>(sql`
    select * from platform.file
    where scan_status in ('PENDING', 'NOT_SCANNED', 'ERROR')
      and (scanned_at is null or scanned_at < now() - interval '10 minutes')
      and exists (select from talent.document where file_id = file.id)
    order by scan_status <> 'PENDING', id desc limit 500`);

  for (const file of files) {
    try {
      await scanFile(ctx, file);
    } catch (error) {
      // System health reports an outage. A file that cannot be fetched must not hold up the rest.
      if (error instanceof ApiError) return;
      await ctx.db.query(sql`update platform.file set scanned_at = now() where id = ${file.id}`);
    }
    if (Date.now() > deadline) return;
  }
}

/** An arrival that brought malware is quarantined whole, unless someone has already decided it. */
async function shutAway(ctx: Context, { id, intakeId }: DocumentRow): Promise<void> {
  const intake = intakeId ? await intakes.lock(ctx, intakeId, 'intakeId') : null;

  if (intake && !intake.resolvedAt) {
    const note = 'The virus scanner found malware in one of its files.';
    await quarantine(ctx, intake.id, {
      resolvedById: null,
      evidence: { rule: 'virus_scan' },
      note,
    });
    return reportToBatches(ctx, intake);
  }

  const [document] = await ctx.db.find(Document, { id });
  await reportingCvChanges(ctx, document?.candidateId ?? null, () =>
    ctx.db.update(Document, { id }, { quarantinedAt: new Date() }),
  );
}

async function readAtLast(ctx: Context, { id, intakeId }: DocumentRow): Promise<void> {
  const intake = intakeId ? await intakes.lock(ctx, intakeId, 'intakeId') : null;
  await ctx.db.update(Document, { id }, { awaitsScan: false });

  if (intake) await queueParse(ctx, intake);
  else await emit(ctx, documentQueued, { documentId: id });
}
