// What an offer does to its application and its job. The job is locked before the offer, and the
// offer before the application.
import {
  applicationStageChanged,
  applicationStatusChanged,
} from '../../kit/contracts/application-events.ts';
import { jobStatusChanged } from '../../kit/contracts/job-events.ts';
import { because, type Context, emit, refuse, sql } from '../../kit/index.ts';
import { holdActiveApplication } from '../applications.ts';
import { withdrawApprovals } from '../approvals/run-chain.ts';
import { Job } from '../jobs/entities.ts';
import { takeDownEverywhere } from '../publications/follow-job.ts';
import type { OfferRow } from './entities.ts';
import { APPLICATION_ENDED, WITH_CANDIDATE } from './lifecycle.ts';

export async function lockJob({ db }: Context, jobId: string): Promise<void> {
  await db.query(sql`select from hiring.job where id = ${jobId} for no key update`);
}

async function openingsOf({ db }: Context, jobId: string) {
  const [openings] = await db.query<{ unfilled: number; offered: number }>(sql`
    select
      vacancies - (select count(*)::integer from talent.shared_application
        where job_id = job.id and status_key = 'hired') as unfilled,
      (select count(*)::integer
        from hiring.offer join talent.shared_application applied on applied.id = application_id
        where offer.job_id = job.id and status = any(${WITH_CANDIDATE}) and expiry_at > now()
          and is_active) as offered
    from hiring.job join hiring.job_version on job_version.id = current_version_id
    where job.id = ${jobId}`);
  return openings ?? { unfilled: 0, offered: 0 };
}

/** Whoever is sent an offer may accept it, so each needs an opening of its own. */
export async function refuseUnlessOpening(ctx: Context, jobId: string): Promise<void> {
  const { unfilled, offered } = await openingsOf(ctx, jobId);
  if (offered < unfilled) return;

  const message =
    'Every opening of this job is filled or offered. Withdraw an offer, or add an opening to the job.';
  refuse('no_opening_left', message);
}

export async function refuseIfOffered(ctx: Context, jobId: string): Promise<void> {
  if ((await openingsOf(ctx, jobId)).offered > 0) {
    refuse('job_has_open_offers', 'A candidate could still accept an offer. Withdraw it first.');
  }
}

/** A pipeline may have stages between the offer and the hire, such as a check of references. */
export async function refuseIfPastOfferStage(ctx: Context, applicationId: string): Promise<void> {
  const [past] = await ctx.db.query<{ label: string }>(sql`
    select offer.label from talent.shared_application applied
    join talent.shared_job_stage present using (job_id, stage_key)
    join talent.shared_job_stage offer on (offer.job_id, offer.stage_key) = (applied.job_id, 'offer')
    where applied.id = ${applicationId} and present.position > offer.position`);
  if (!past) return;

  const message = `Move the application back to ${past.label} to make it a new offer.`;
  refuse('offer_not_permitted_in_stage', message);
}

/** For a new draft, once it is written: if the application ends now, it finds the draft and withdraws it. */
export async function holdApplication(ctx: Context, { applicationId }: OfferRow): Promise<void> {
  if (!(await holdActiveApplication(ctx, applicationId))) refuse(...APPLICATION_ENDED);
}

interface Move {
  fromStageKey: string;
  toStageKey: string;
  fromStatusKey: string;
  toStatusKey: string;
}

export async function moveApplication(
  ctx: Context,
  { applicationId }: OfferRow,
  status: 'ISSUED' | 'ACCEPTED',
): Promise<void> {
  const [move] = await ctx.db.query<Move>(
    sql`select * from talent.follow_offer(${applicationId}, ${status === 'ACCEPTED'})`,
  );
  if (!move) refuse(...APPLICATION_ENDED);

  const { fromStageKey, toStageKey, fromStatusKey, toStatusKey } = move;
  if (toStageKey !== fromStageKey) {
    await emit(ctx, applicationStageChanged, { applicationId, fromStageKey, toStageKey });
  }
  if (toStatusKey !== fromStatusKey) {
    await emit(ctx, applicationStatusChanged, { applicationId, fromStatusKey, toStatusKey });
  }
}

export async function closeIfFilled(ctx: Context, jobId: string): Promise<void> {
  const { unfilled, offered } = await openingsOf(ctx, jobId);
  if (unfilled > 0 || offered > 0) return;

  const statusKey = 'closed_filled';
  await because(ctx, 'The last opening was filled');
  const closed = await ctx.db.update(
    Job,
    { id: jobId, closedAt: null },
    { statusKey, closedAt: new Date() },
  );
  if (closed.length === 0) return;

  await withdrawApprovals(ctx, sql`kind = 'JOB' and job_id = ${jobId}`);
  await takeDownEverywhere(ctx, jobId);
  await emit(ctx, jobStatusChanged, { jobId, statusKey });
}
