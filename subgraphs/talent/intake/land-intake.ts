import { z } from 'zod';
import { claimFile, type Context, emit, event, sql, type StoredFile } from '../../kit/index.ts';
import type { Corrections } from '../documents/corrections.ts';
import { Document } from '../documents/entities.ts';
import { Intake, type IntakeRow } from './entities.ts';

export const intakeQueued = event('intake.queued', z.object({ intakeId: z.string() }));

interface Arrival {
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
  const { id, sourceKey, jobId = null, fingerprint, payload, stated = {}, files } = arrival;
  const displayName = stated.name ?? files[0]?.filename ?? 'Unnamed arrival';

  const [intake] = await ctx.db.query<IntakeRow>(sql`
    insert into talent.intake (
      id, source_key, job_id, fingerprint, payload, stated, submitted_by_id, auto_resolve_by_id,
      channel_id, external_message_id, display_name, state)
    values (
      coalesce(${id}, platform.uuid7()), ${sourceKey}, ${jobId}, ${fingerprint},
      ${JSON.stringify(payload)}, ${JSON.stringify(stated)}, ${ctx.actor.userId},
      ${arrival.autoResolveById}, ${arrival.channelId}, ${arrival.externalMessageId},
      ${displayName}, ${files[0] ? 'RECEIVED' : 'PARSED'})
    on conflict on constraint intake_arrives_once do nothing
    returning *`);
  if (!intake) return { intake: await earlierIntake(ctx, jobId, fingerprint), isRepeat: true };

  for (const [index, file] of files.entries()) {
    await claimFile(ctx, file.id);
    await ctx.db.insert(Document, {
      fileId: file.id,
      typeKey: index === 0 ? 'cv' : 'other',
      intakeId: intake.id,
      uploadedById: ctx.actor.userId,
    });
  }
  return { intake: files[0] ? await queueParse(ctx, intake) : intake, isRepeat: false };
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
