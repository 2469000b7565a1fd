// What a row says beside the person waits in its intake, and takes effect when that is resolved.
import { z } from 'zod';
import { audit, type Context, LIMITS } from '../../kit/index.ts';
import { takeEffectAt } from '../applications/backdate.ts';
import { createApplication } from '../applications/create-application.ts';
import { CandidateTag } from '../candidates/entries/entities.ts';
import { nextPosition } from '../candidates/entries/lists.ts';
import { BY_A_PERSON } from '../candidates/profile.ts';
import type { IntakeRow } from '../intake/entities.ts';
import { Note } from '../notes/entities.ts';
import { holdPipelines, pipelineOf } from '../pipeline/queries.ts';

const imported = z.object({
  importId: z.string(),
  tags: z.array(z.string()),
  notes: z.array(z.string()),
  stageKey: z.string().optional(),
  appliedOn: z.string().optional(),
});
export type Imported = z.infer<typeof imported>;

function importedOf({ sourceKey, submittedById, payload }: IntakeRow): Imported | undefined {
  return sourceKey === 'import' && submittedById ? imported.safeParse(payload).data : undefined;
}

/** The stage and time at which a row's application begins, where it says so. Hold the pipelines first. */
export async function beginningOf(
  ctx: Context,
  intake: IntakeRow,
  jobId: string,
): Promise<{ stageKey?: string; appliedAt?: Date }> {
  const row = importedOf(intake);
  const { steps } = await pipelineOf(ctx, jobId);
  const stageKey = steps.find((step) => step.stageKey === row?.stageKey)?.stageKey;
  if (!row?.appliedOn) return { stageKey };

  // Noon is the same day nearly everywhere.
  const noon = Date.parse(`${row.appliedOn}T12:00Z`);
  return { stageKey, appliedAt: new Date(Math.min(noon, intake.receivedAt.getTime())) };
}

export function backdating(row: object, effectiveAt: Date): Parameters<typeof audit>[1] {
  return { action: 'application.backdated', type: 'Application', row, facts: { effectiveAt } };
}

/** The importer's right to the stage and date was checked for the intake's own job alone. */
export async function applyFromArrival(
  ctx: Context,
  intake: IntakeRow,
  input: Parameters<typeof createApplication>[1],
): ReturnType<typeof createApplication> {
  if (input.jobId !== intake.jobId || !importedOf(intake)) return createApplication(ctx, input);

  await holdPipelines(ctx);
  const { stageKey, appliedAt } = await beginningOf(ctx, intake, input.jobId);
  if (!appliedAt) return createApplication(ctx, { ...input, stageKey });

  await takeEffectAt(ctx, appliedAt);
  const made = await createApplication(ctx, { ...input, stageKey, appliedAt });
  await takeEffectAt(ctx, null);

  await audit(ctx, backdating(made.application, appliedAt));
  return made;
}

export interface Filed {
  intake: IntakeRow;
  candidateId: string;
  applicationId?: string;
}

/** For arrivals that were filed on different candidates. */
export async function bringTagsAndNotes(ctx: Context, filed: Filed[]): Promise<void> {
  const rows = filed.flatMap(({ intake, candidateId, applicationId }) => {
    const [row, authorId] = [importedOf(intake), intake.submittedById];
    return row && authorId ? { ...row, about: { candidateId, applicationId, authorId } } : [];
  });

  await ctx.db.insertMany(
    Note,
    rows.flatMap(({ about, notes }) =>
      notes.map((body) => ({ ...about, body, mentionedUserIds: [] })),
    ),
  );

  const tagged = rows.filter(({ tags }) => tags.length > 0);
  if (tagged.length === 0) return;

  const allHeld = await ctx.db.find(CandidateTag, {
    candidateId: { $in: tagged.map(({ about }) => about.candidateId) },
  });
  const tags = tagged.flatMap(({ about: { candidateId }, tags: labels }) => {
    const held = allHeld.filter((tag) => tag.candidateId === candidateId);
    const known = new Set(held.map(({ label }) => label.toLowerCase()));

    return labels
      .filter((label) => !known.has(label.toLowerCase()))
      .slice(0, Math.max(0, LIMITS.profileEntries - held.length))
      .map((label, index) => ({
        candidateId,
        label,
        position: nextPosition(held) + index,
        ...BY_A_PERSON,
      }));
  });
  await ctx.db.insertMany(CandidateTag, tags);
}
