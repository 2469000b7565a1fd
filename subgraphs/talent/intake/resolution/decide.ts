// What each kind of resolution does, whether a person or a rule decided it. No permission is checked.
import type { ParsedCv } from '../../../kit/contracts/cv.ts';
import { type Context, refuse } from '../../../kit/index.ts';
import { Application } from '../../applications/entities.ts';
import { createCandidate } from '../../candidates/create-candidate.ts';
import { welcomeBack } from '../../candidates/remove-candidate.ts';
import { recordStatedConsent } from '../../consents/record-consent.ts';
import { type Corrections, scoredFields } from '../../documents/corrections.ts';
import { reportingCvChanges } from '../../documents/cv-changes.ts';
import { Document } from '../../documents/entities.ts';
import type { IntakeResolutionKind, IntakeState } from '../../generated.ts';
import { applyFromArrival, bringTagsAndNotes } from '../../imports/imported.ts';
import { submissionOf } from '../../submissions/entities.ts';
import { honourScoringChoice } from '../../submissions/honour-scoring-choice.ts';
import { markAddressVerified } from '../../submissions/mark-verified.ts';
import { Intake, type IntakeRow } from '../entities.ts';
import { profileOf } from '../fields.ts';
import { cvOf } from '../queries.ts';
import { indexCandidate } from './blocking-index.ts';
import { type IntakeEvidenceRow, IntakeResolution } from './entities.ts';

const STATE_AFTER: Record<IntakeResolutionKind, IntakeState> = {
  CREATE_CANDIDATE: 'RESOLVED_NEW_CANDIDATE',
  ATTACH_TO_EXISTING_CANDIDATE: 'RESOLVED_EXISTING_CANDIDATE',
  MARK_DUPLICATE: 'RESOLVED_EXISTING_CANDIDATE',
  REJECT_UNUSABLE: 'REJECTED_UNUSABLE',
  QUARANTINE: 'QUARANTINED',
};

interface Decision {
  resolvedById: string | null;
  /** Makes it automatic. */
  evidence?: IntakeEvidenceRow;
  note?: string | null;
}

interface Admission extends Decision {
  /** With the sender's statements and `fieldOverrides` applied. */
  cv: ParsedCv;
  fieldOverrides?: Corrections;
  /** Without one, a candidate is created. */
  candidateId?: string | null;
  jobId: string | null;
}

export type Resolved = {
  intakeId: string;
  candidateId?: string;
  applicationId?: string;
  asyncJobId?: string;
};

/** Files an arrival on a new or existing candidate, and applies to the job if there is one. */
export async function admit(
  ctx: Context,
  intake: IntakeRow,
  admission: Admission,
): Promise<Resolved> {
  const { cv, jobId, fieldOverrides = {}, resolvedById, evidence, note } = admission;
  const { id: intakeId, sourceKey } = intake;
  const candidateId = admission.candidateId ?? (await newCandidate(ctx, intakeId, cv));

  if (admission.candidateId) await welcomeBack(ctx, candidateId);

  // Anyone can give anyone's address, so an unconfirmed form speaks only for a new candidate.
  const form = await submissionOf(ctx, intakeId);
  if (!admission.candidateId || form?.confirmedAt !== null)
    await recordStatedConsent(ctx, candidateId, intake);

  // Someone who sends a newer CV while in the running keeps their application, and their place in it.
  const [running] =
    jobId && admission.candidateId
      ? await ctx.db.find(Application, { candidateId, jobId, isActive: true, deletedAt: null })
      : [];

  const corrections = { ...intake.stated, ...fieldOverrides };
  const reviewed = await cvOf(ctx, intakeId);
  const rescoring = await reportingCvChanges(ctx, candidateId, async () => {
    await ctx.db.update(Document, { intakeId }, { candidateId, applicationId: running?.id });
    const corrected = { corrections, correctedFields: scoredFields(cv, corrections) };
    if (reviewed) await ctx.db.update(Document, { id: reviewed.id }, corrected);
  });
  await indexCandidate(ctx, candidateId);

  const jobVersionId = form?.jobId === jobId ? form.jobVersionId : undefined;
  const { application, asyncJobId } =
    jobId && !running
      ? await applyFromArrival(ctx, intake, {
          candidateId,
          jobId,
          jobVersionId,
          intakeId,
          sourceKey,
        })
      : { application: running, asyncJobId: running && rescoring.get(running.id) };

  const kind = admission.candidateId ? 'ATTACH_TO_EXISTING_CANDIDATE' : 'CREATE_CANDIDATE';
  const made = { candidateId, applicationId: application?.id };
  await bringTagsAndNotes(ctx, [{ intake, ...made }]);
  await close(ctx, intakeId, { kind, ...made, fieldOverrides, resolvedById, evidence, note });
  return { intakeId, ...made, asyncJobId };
}

async function newCandidate(ctx: Context, intakeId: string, cv: ParsedCv): Promise<string> {
  if (!cv.name) refuse('required', 'A candidate needs a name.', 'fieldOverrides.name');
  return (await createCandidate(ctx, { intakeId, profile: profileOf(cv, cv.name) })).id;
}

export async function quarantine(
  ctx: Context,
  intakeId: string,
  decision: Decision,
): Promise<Resolved> {
  await ctx.db.update(Document, { intakeId }, { quarantinedAt: new Date() });
  return close(ctx, intakeId, { kind: 'QUARANTINE', ...decision });
}

interface Closing extends Decision {
  kind: IntakeResolutionKind;
  candidateId?: string;
  applicationId?: string;
  rejectReasonKey?: string | null;
  fieldOverrides?: Corrections;
}

/** Records the decision, and takes the arrival out of the inbox. */
export async function close(ctx: Context, intakeId: string, closing: Closing): Promise<Resolved> {
  const { kind, evidence, candidateId, fieldOverrides = {} } = closing;
  const decisionMode = evidence ? 'AUTOMATIC' : 'HUMAN';
  await ctx.db.insert(IntakeResolution, { ...closing, intakeId, decisionMode, fieldOverrides });
  if (candidateId) await honourScoringChoice(ctx, intakeId, candidateId);
  if (kind === 'CREATE_CANDIDATE') await markAddressVerified(ctx, intakeId);

  await ctx.db.update(
    Intake,
    { id: intakeId },
    { ...closedAs(kind), displayName: fieldOverrides.name },
  );
  return { intakeId, candidateId };
}

export function closedAs(kind: IntakeResolutionKind): Partial<IntakeRow> {
  const unwatched = { claimedById: null, claimExpiresAt: null, snoozedUntil: null };
  return { state: STATE_AFTER[kind], resolvedAt: new Date(), ...unwatched };
}
