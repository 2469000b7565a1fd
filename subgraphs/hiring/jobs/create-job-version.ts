import { z } from 'zod';
import { command, type Context, moneyOf, refuse, validate } from '../../kit/index.ts';
import type { JobContentInput, JobVersionCreateInput } from '../generated.ts';
import { contentProblems, jobContent, reasonForVersion } from './content.ts';
import { jobs, jobVersions } from './entities.ts';
import { refuseIfClosed } from './lifecycle.ts';
import { versionsOf } from './queries.ts';
import { contentOf, saveVersion } from './save-version.ts';

const fields = z.object({ content: jobContent, changeReason: reasonForVersion });

const TOO_EARLY = {
  path: 'content.effectiveFrom',
  code: 'out_of_range',
  message: 'A version cannot hold from before the published one does.',
};

export const createJobVersion = command(async (ctx, input: JobVersionCreateInput) => {
  const job = await jobs.lock(ctx, input.jobId, 'jobId', input.expectedVersion);
  refuseIfClosed(job);

  const current = await jobVersions.require(ctx, job.currentVersionId, 'jobId');
  const earliest = job.openedAt && (current.effectiveFrom ?? current.createdAt);
  const given = await givenContent(ctx, input);

  const { content, changeReason } = validate(
    fields,
    { ...input, content: given },
    earliest && given.effectiveFrom && given.effectiveFrom < earliest && TOO_EARLY,
    ...(await contentProblems(ctx, given)),
  );

  // Whoever cannot see the pay range sends none, and must not erase it by doing so.
  if (!(await jobs.allows(ctx, 'job.read_compensation', job.id))) {
    content.salaryMin = moneyOf(current.salaryMin, current.salaryCurrencyCode);
    content.salaryMax = moneyOf(current.salaryMax, current.salaryCurrencyCode);
  }

  const versionNo = (await versionsOf(ctx, job.id)).length + 1;
  const saved = await saveVersion(ctx, { jobId: job.id, versionNo, changeReason }, content);
  return { jobVersionId: saved.id };
});

async function givenContent(ctx: Context, input: JobVersionCreateInput): Promise<JobContentInput> {
  const { content, copyFromVersionId } = input;
  if (content && !copyFromVersionId) return content;
  if (copyFromVersionId && !content) {
    const copy = await contentOf(ctx, copyFromVersionId, 'copyFromVersionId');
    return { ...copy, description: input.description ?? copy.description };
  }

  return refuse('required', 'Give either the content, or a version to copy.', 'content');
}
