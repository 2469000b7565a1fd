import { type Context, saveFile, sql, type StoredFile } from '../../kit/index.ts';
import type { Corrections } from '../documents/corrections.ts';
import { storable } from '../documents/parse-document.ts';
import type { IntakeCoverNote, RefusedFile } from '../generated.ts';
import { Intake, type IntakeRow } from '../intake/entities.ts';
import { landIntake } from '../intake/land-intake.ts';
import { inPresentRound } from '../intake/present-round.ts';
import { inspectFile } from '../parsing/inspect-file.ts';
import type { IntakeChannelRow } from './entities.ts';
import { keyOf } from './receipts.ts';

export interface Attachment {
  filename: string;
  bytes: Uint8Array;
}

/** One person's application, as a channel made it out. */
export interface Submission {
  fingerprint: string;
  externalMessageId: string | undefined;
  /** Any text that may hold a job's reference code. */
  jobHint: string;
  /** What tells one sender's applications apart when they name no job's code. */
  topic?: string;
  stated: Corrections;
  /** The CV first. */
  files: StoredFile[];
  coverNote: IntakeCoverNote;
  envelope: Record<string, unknown>;
}

/** A file that the screen refuses does not hold up the rest. Call it outside a transaction. */
export async function saveAttachments(
  ctx: Context,
  attachments: Attachment[],
): Promise<{ files: StoredFile[]; refusedFiles: RefusedFile[] }> {
  const files = [];
  const refusedFiles = [];

  for (const { filename, bytes } of attachments) {
    const inspected = inspectFile(bytes);
    if (inspected.ok) files.push(await saveFile(ctx, { filename, bytes, ...inspected }));
    else refusedFiles.push({ filename: filename.slice(0, 200), message: inspected.message });
  }
  return { files, refusedFiles };
}

export async function landSubmission(
  ctx: Context,
  channel: IntakeChannelRow,
  submission: Submission,
): Promise<{ intake: IntakeRow; isRepeat: boolean }> {
  const { fingerprint, jobHint, topic, stated, files, coverNote, envelope } = submission;
  const externalMessageId = submission.externalMessageId?.slice(0, 500);
  const payload = { channel: channel.key, coverNote, ...envelope };
  const jobId = await jobNamedIn(ctx, jobHint);
  const sameness = topic && !jobId ? keyOf(ctx, fingerprint, topic) : fingerprint;

  const { intake, isRepeat } = await landIntake(ctx, {
    sourceKey: channel.sourceKey,
    channelId: channel.id,
    jobId,
    fingerprint: await inPresentRound(ctx, jobId, sameness),
    files,
    ...JSON.parse(JSON.stringify({ payload, stated, externalMessageId }), storable),
  });

  if (!isRepeat && files.length === 0) {
    const [refused] = coverNote.refusedFiles;
    const message = refused ? `A file was not kept. ${refused.message}` : 'No CV came with it.';
    const doubts = [{ field: 'text', message }];
    await ctx.db.update(Intake, { id: intake.id }, { state: 'NEEDS_REVIEW', doubts });
  }
  return { intake, isRepeat };
}

/** Null unless the text names exactly one job that is open or on hold: then a person chooses. */
async function jobNamedIn({ db }: Context, text: string): Promise<string | null> {
  const found = text
    .normalize('NFKC')
    .matchAll(/(?<![a-z\d])job[ _#:\p{Pd}]{0,3}(\d{4,9})(?!\d)/giu);
  const codes = [...found].map(([, number]) => `JOB-${number}`);

  const [job, another] = await db.query<{ id: string }>(sql`
    select id from hiring.shared_job
    where reference_code = any(${codes}) and status_key in ('open', 'on_hold')`);
  return job && !another ? job.id : null;
}
