import { z } from 'zod';
import { claimFile, type Context, emit, event, sql, type StoredFile } from '../../kit/index.ts';
import type { Corrections } from '../documents/corrections.ts';
import { Document } from '../documents/entities.ts';
import { Intake, type IntakeRow } from './entities.ts';

export const intakeQueued = event('intake.queued', z.object({ intakeId: z.string() }));

export interface Arrival {
  /** For a channel that must know the id beforehand. */
  id?: string;
  /** A key of `source_channel`. */
  sourceKey: string;
  channelId?: string;
  externalMessageId?: string;
  jobId?: string | null;
  /** Equal for two deliveries of one thing, and never personal data: a hash of the file or message. */
  fingerprint: string;
  /** The envelope or form, as it came. */
  payload: Record<string, unknown>;
  /** What the sender said of the person. It counts for more than what is read from the CV. */
  stated?: Corrections;
  /** From `saveFile` or `requireUploads`. The first is read as the CV. */
  files: StoredFile[];
  /** The person who chose "add to this job" for it. */
  autoResolveById?: string | null;
}

/**
 * The one way in, for every channel. It checks no permission. What has already come for the same
 * job is not recorded again: the earlier intake is given instead.
 */
export async function landIntake(
  ctx: Context,
  arrival: Arrival,
): Promise<{ intake: IntakeRow; isRepeat: boolean }> {
  const [intake] = await landIntakes(ctx, [arrival]);
  if (intake) return { intake, isRepeat: false };

  const { jobId = null, fingerprint } = arrival;
  return { intake: await earlierIntake(ctx, jobId, fingerprint), isRepeat: true };
}

/** The same for arrivals whose fingerprints differ. Gives those that are new, in their order. */
export async function landIntakes(ctx: Context, arrivals: Arrival[]): Promise<IntakeRow[]> {
  const rows = arrivals.map(({ stated = {}, files, ...arrival }) => ({
    id: arrival.id,
    source_key: arrival.sourceKey,
    job_id: arrival.jobId,
    fingerprint: arrival.fingerprint,
    payload: arrival.payload,
    stated,
    auto_resolve_by_id: arrival.autoResolveById,
    channel_id: arrival.channelId,
    external_message_id: arrival.externalMessageId,
    display_name: stated.name ?? files[0]?.filename ?? 'Unnamed arrival',
    state: files[0] ? 'RECEIVED' : 'PARSED',
  }));
  const columns = sql`source_key, job_id, fingerprint, payload, stated, auto_resolve_by_id,
    channel_id, external_message_id, display_name, state`;

  const fresh = await ctx.db.query<IntakeRow & { fingerprint: string }>(sql`
    insert into talent.intake (id, submitted_by_id, ${columns})
    select coalesce(id, platform.uuid7()), ${ctx.actor.userId}, ${columns}
    from jsonb_populate_recordset(null::talent.intake, ${JSON.stringify(rows)})
    on conflict on constraint intake_arrives_once do nothing
    returning *`);

  const filesOf = new Map(arrivals.map(({ fingerprint, files }) => [fingerprint, files]));
  const landed = [];
  for (const intake of fresh) {
    landed.push(await withFiles(ctx, intake, filesOf.get(intake.fingerprint) ?? []));
  }
  return landed;
}

async function withFiles(ctx: Context, intake: IntakeRow, files: StoredFile[]): Promise<IntakeRow> {
  for (const [index, file] of files.entries()) {
    await claimFile(ctx, file.id);
    await ctx.db.insert(Document, {
      fileId: file.id,
      typeKey: index === 0 ? 'cv' : 'other',
      intakeId: intake.id,
      uploadedById: ctx.actor.userId,
    });
  }
  return files[0] ? queueParse(ctx, intake) : intake;
}

async function earlierIntake({ db }: Context, jobId: string | null, fingerprint: string) {
  const [intake] = await db.query<IntakeRow>(sql`
    select * from talent.intake
    where ${jobId ? sql`job_id = ${jobId}` : sql`job_id is null`} and fingerprint = ${fingerprint}
    for no key update`);
  if (!intake) throw new Error('An intake that was in the way has gone');
  return intake;
}

/** A resolved intake stays resolved while its CV is read again. */
export async function queueParse(ctx: Context, intake: IntakeRow): Promise<IntakeRow> {
  const { intake_parse: parseJobId = null } = await emit(ctx, intakeQueued, {
    intakeId: intake.id,
  });
  const state = intake.resolvedAt ? intake.state : 'RECEIVED';

  await ctx.db.update(Intake, { id: intake.id }, { parseJobId, state });
  return { ...intake, parseJobId, state };
}
