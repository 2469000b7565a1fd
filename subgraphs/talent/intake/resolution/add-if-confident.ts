import type { ParsedCv } from '../../../kit/contracts/cv.ts';
import { type Context, takeTurns } from '../../../kit/index.ts';
import { holdersOfAddresses } from '../../candidates/create-candidate.ts';
import { correct } from '../../documents/corrections.ts';
import { detector } from '../../duplicates/detection/config.ts';
import { submissionOf } from '../../submissions/entities.ts';
import type { IntakeRow } from '../entities.ts';
import { holdIfOpen } from '../require-job.ts';
import { admit } from './decide.ts';
import type { IntakeEvidenceRow } from './entities.ts';
import { suspectsOf } from './matches.ts';

/**
 * For a reading with no doubts, if a person chose "add to this job" or the applicant confirmed their
 * address. Whatever stands in its way leaves it waiting. An import alone offers the choice without
 * a job.
 */
export async function addIfConfident(
  ctx: Context,
  intake: IntakeRow,
  parseAttemptId: string | undefined,
  read: ParsedCv,
): Promise<void> {
  const { jobId, autoResolveById: resolvedById } = intake;
  if (!resolvedById && !(jobId && (await submissionOf(ctx, intake.id))?.confirmedAt)) return;

  await takeTurnToAdd(ctx);

  const cv = correct(read, intake.stated);
  const addresses = cv.emails.map(({ value }) => value);
  if ((await holdersOfAddresses(ctx, addresses)).length > 0) return;
  if ((await suspectsOf(ctx, intake, cv)).length > 0) return;

  if (jobId && !(await holdIfOpen(ctx, jobId))) return;

  const evidence = evidenceOf(intake, cv, parseAttemptId);
  await admit(ctx, intake, { cv, jobId, resolvedById, evidence });
}

/** So that of two CVs by one person in a batch, the second meets the first. */
export async function takeTurnToAdd(ctx: Context): Promise<void> {
  await takeTurns(ctx, 'automatic adding');
}

export function evidenceOf(
  { jobId, autoResolveById }: IntakeRow,
  cv: ParsedCv,
  parseAttemptId?: string,
): IntakeEvidenceRow {
  const chosen = jobId ? 'add_to_job' : 'add_as_candidate';
  return {
    rule: autoResolveById ? chosen : 'address_confirmed',
    parseAttemptId,
    nameConfidence: cv.name?.confidence,
    contactConfidence: (cv.emails[0] ?? cv.phones[0])?.confidence,
    detectorVersion: detector.version,
  };
}
