import {
  type Context,
  forbidden,
  refuse,
  type SharedJob,
  sharedJobs,
  sql,
} from '../../kit/index.ts';

/** A job that can still take arrivals, and on which the command's permission holds. */
export async function requireLiveJob(ctx: Context, jobId: string): Promise<SharedJob> {
  const job = await sharedJobs.require(ctx, jobId, 'jobId');
  if (job.statusKey.startsWith('closed')) refuse('job_closed', 'This job is closed.', 'jobId');
  return job;
}

export async function requireRightToAdd(ctx: Context, jobId: string): Promise<void> {
  for (const permission of ['intake.resolve', 'application.create'] as const) {
    if (!(await sharedJobs.allows(ctx, permission, jobId))) {
      throw forbidden('You may not add candidates to this job.');
    }
  }
}

/** An open job stays so until the transaction ends. */
export async function holdIfOpen({ db }: Context, jobId: string): Promise<boolean> {
  return (await db.query(sql`select where hiring.hold_open_job(${jobId}) is not null`)).length > 0;
}
