import type { ParsedCv } from '../../kit/contracts/cv.ts';
import { type Context, worker } from '../../kit/index.ts';
import type { Corrections } from '../documents/corrections.ts';
import { GAVE_UP, readDocument, recordAttempt } from '../documents/parse-document.ts';
import type { IntakeDoubt } from '../generated.ts';
import { findDoubts } from '../parsing/doubts.ts';
import type { Reading } from '../parsing/parse-cv.ts';
import { submissionOf } from '../submissions/entities.ts';
import { Intake, intakes } from './entities.ts';
import { intakeQueued } from './land-intake.ts';
import { namesAnother } from './names-another.ts';
import { cvOf } from './queries.ts';
import { reportToBatches } from './report-to-batches.ts';
import { addIfConfident } from './resolution/add-if-confident.ts';

const SOMEONE_ELSES = {
  field: 'name',
  message: 'The CV has another name and address than the form. It may be someone else’s.',
};

export const parseIntake = worker({
  kind: 'intake_parse',
  on: intakeQueued,

  async run(ctx, { intakeId }, attempt) {
    const document = await cvOf(ctx, intakeId);
    if (!document || document.quarantinedAt) return 'SUCCEEDED';

    await attempt.separately(({ db }) =>
      db.update(Intake, { id: intakeId, state: 'RECEIVED' }, { state: 'PARSING' }),
    );
    const reading = await readDocument(attempt.outside, document);
    return reading ? settle(ctx, intakeId, reading) : 'PARTIAL';
  },

  async onGiveUp(ctx, { intakeId }) {
    await settle(ctx, intakeId, GAVE_UP);
  },
});

/** A file that cannot be read is no failure of the job: it is left for a person, with its cause. */
async function settle(ctx: Context, intakeId: string, reading: Reading) {
  const intake = await intakes.lock(ctx, intakeId, 'intakeId');
  const document = await cvOf(ctx, intakeId);
  if (!document) return 'SUCCEEDED';

  const attempt = await recordAttempt(ctx, document.id, reading);
  if (!intake.resolvedAt) {
    const doubts = reading.ok
      ? doubtsOf(reading.cv, intake.stated)
      : [{ field: 'text', message: reading.message }];

    // A confirmed form is filed by rule, with nobody to notice that the wrong file was chosen.
    if (
      reading.ok &&
      namesAnother(reading.cv, intake.stated) &&
      (await submissionOf(ctx, intakeId))
    ) {
      doubts.push(SOMEONE_ELSES);
    }

    await ctx.db.update(
      Intake,
      { id: intakeId },
      {
        state: doubts.length > 0 ? 'NEEDS_REVIEW' : 'PARSED',
        displayName: intake.stated.name ?? (reading.ok ? reading.cv.name?.value : undefined),
        parseStatus: attempt.status,
        doubts,
      },
    );
    if (reading.ok && doubts.length === 0)
      await addIfConfident(ctx, intake, attempt.id, reading.cv);
  }

  await reportToBatches(ctx, intake);
  return attempt.status === 'SUCCEEDED' ? 'SUCCEEDED' : 'PARTIAL';
}

/** What the sender stated is not in doubt, however badly the CV puts it. */
function doubtsOf(cv: ParsedCv, { name, emails, phones }: Corrections): IntakeDoubt[] {
  const stated: Record<string, unknown> = {
    name,
    email: emails,
    phone: phones,
    contact: emails ?? phones,
  };

  return findDoubts(cv)
    .filter(({ field }) => !stated[field])
    .map(({ field, message }) => ({ field, message }));
}
