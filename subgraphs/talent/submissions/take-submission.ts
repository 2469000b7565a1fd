import type { z } from 'zod';
import { submitForm } from '../../kit/contracts/submissions.ts';
import {
  type Context,
  emit,
  implement,
  refuse,
  saveFile,
  sql,
  takeTurns,
  transaction,
} from '../../kit/index.ts';
import { landIntake } from '../intake/land-intake.ts';
import { inPresentRound } from '../intake/present-round.ts';
import { holdIfOpen } from '../intake/require-job.ts';
import { keyOfAddress } from './address.ts';
import { Submission, type SubmissionRow } from './entities.ts';
import type { PrivacyNoticeRow } from './form/entities.ts';
import { noticeOf, openPosting, questionsAsked } from './form/queries.ts';
import { linkIssued, mailAgain, newLink, renewLink } from './link/links.ts';
import { problemsOf } from './problems.ts';
import { readForm } from './read-form.ts';
import { screenFile } from './screen-file.ts';

type Sent = z.infer<typeof submitForm.input>;

export const takeSubmission = implement(submitForm, (ctx, sent) => problemsOf(take(ctx, sent)));

/** It never looks at candidates, so nothing about it can tell a stranger who is known. */
async function take(outside: Context, { publicationId, source, fields, file }: Sent) {
  const posting = (await openPosting(outside, publicationId)) ?? refuseAsClosed();
  const { jobId, jobVersionId } = posting;

  const sentCv = screenFile(file);
  const form = readForm(
    fields,
    await questionsAsked(outside, jobId, fields.formVersion),
    sentCv.ok ? null : { path: 'file', code: sentCv.code, message: sentCv.message },
  );
  if (!sentCv.ok) refuse(sentCv.code, sentCv.message, 'file');

  await outside.rateLimits.consume('applications_to_job', jobId);
  const cv = await saveFile(outside, sentCv);

  await transaction(outside, async (ctx) => {
    if (!(await holdIfOpen(ctx, jobId))) refuseAsClosed();

    const { name, email, answers, declinesScoring } = form;
    const addressKey = keyOfAddress(ctx, email);
    const sameness = JSON.stringify([addressKey, name, answers, declinesScoring, cv.sha256]);

    // Sends from one address take turns from here on, so a double click is seen as one.
    await takeTurns(ctx, `sender ${addressKey}`);
    const fingerprint = await inPresentRound(ctx, jobId, ctx.keys.sign('intake', sameness));
    if (await isRepeat(ctx, jobId, fingerprint)) return;

    const [arrival] = await ctx.db.query<{ id: string; sourceKey: string }>(sql`
      select id, hiring.attribute_intake(id, ${posting.id}, ${source}) as source_key
      from platform.uuid7() as id`);
    if (!arrival) throw new Error('The posting could not be credited');

    const notice = await noticeOf(ctx, fields.noticeVersion);
    const payload = { ...form, publicationId, source, consent: consentTo(notice) };
    const stated = { name, emails: [email] };
    await landIntake(ctx, { ...arrival, jobId, fingerprint, payload, stated, files: [cv] });

    const { linkId } = await ctx.db.insert(Submission, {
      id: arrival.id,
      jobId,
      jobVersionId,
      publicationId: posting.id,
      addressKey,
      answers,
      declinesScoring,
      privacyNoticeId: notice.id,
      ...newLink(),
    });
    await emit(ctx, linkIssued, { linkId });
  });
}

/** In the form in which any arrival brings a consent to its candidate. */
function consentTo({ consentWording, version }: PrivacyNoticeRow): object {
  const purpose = `“${consentWording}” (privacy notice, version ${version})`;
  return { purpose, lawfulBasis: 'Consent', grantedAt: new Date() };
}

function refuseAsClosed(): never {
  return refuse('job_not_open', 'This job no longer takes applications.');
}

/** A repeat is promised a mail like any other, so it gets one unless a working link is on its way. */
async function isRepeat(ctx: Context, jobId: string, fingerprint: string): Promise<boolean> {
  const [earlier] = await ctx.db.query<SubmissionRow>(sql`
    select submission.* from talent.submission join talent.intake using (id, job_id)
    where job_id = ${jobId} and fingerprint = ${fingerprint}`);
  if (!earlier) return false;
  if (earlier.confirmedAt) return true;

  if (earlier.linkExpiresAt < new Date()) await renewLink(ctx, earlier.id);
  else if (earlier.mailStatus === 'NOT_SENT') await mailAgain(ctx, earlier.linkId);
  return true;
}
