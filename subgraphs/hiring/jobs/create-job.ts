import { randomUUID } from 'node:crypto';
import { z } from 'zod';
import { command, type Context, forbidden, userIdOf, validate } from '../../kit/index.ts';
import { assigneeProblems, assignFirstTeam } from '../assignments/first-team.ts';
import type { JobCreateInput } from '../generated.ts';
import { contentProblems, jobContent, reasonForVersion } from './content.ts';
import { Job } from './entities.ts';
import { holdsAt, unknownPlace } from './places.ts';
import { saveVersion } from './save-version.ts';

export const createJob = command(draftJob);

export async function draftJob(ctx: Context, input: JobCreateInput): Promise<{ jobId: string }> {
  const { assignees = [] } = input;
  const { content, changeReason } = validate(
    z.object({ content: jobContent, changeReason: reasonForVersion.nullish() }),
    input,
    await unknownPlace(ctx, 'department', input.departmentId, 'departmentId'),
    ...(await contentProblems(ctx, input.content)),
    ...(await assigneeProblems(ctx, assignees)),
  );

  const place = { departmentId: input.departmentId, locationId: content.locationId };
  if (!(await holdsAt(ctx, 'job.create', place))) {
    throw forbidden('You may not create jobs in this department.');
  }

  const job = await ctx.db.insert(Job, {
    ...place,
    title: content.title,
    currentVersionId: randomUUID(),
    createdById: userIdOf(ctx),
  });
  const first = {
    id: job.currentVersionId,
    jobId: job.id,
    versionNo: 1,
    changeReason: changeReason ?? 'First version',
  };
  await saveVersion(ctx, first, content);

  const mayStaff = await holdsAt(ctx, 'assignment.manage', place);
  await assignFirstTeam(ctx, job.id, assignees, mayStaff);

  return { jobId: job.id };
}
