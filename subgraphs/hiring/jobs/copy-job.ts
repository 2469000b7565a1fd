import { command } from '../../kit/index.ts';
import type { JobCopyInput } from '../generated.ts';
import { draftJob } from './create-job.ts';
import { jobs } from './entities.ts';
import { contentOf } from './save-version.ts';

export const copyJob = command(async (ctx, input: JobCopyInput) => {
  // Seeing the original is enough. `job.create` is checked where the copy goes.
  const reader = { ...ctx, permission: null };
  const original = await jobs.require(reader, input.jobId, 'jobId');
  const content = await contentOf(reader, original.currentVersionId, 'jobId');

  return draftJob(ctx, {
    departmentId: input.departmentId ?? original.departmentId,
    content: { ...content, title: input.title ?? content.title },
    changeReason: `Copied from ${original.referenceCode}`,
    assignees: [],
  });
});
