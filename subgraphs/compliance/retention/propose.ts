import { type Context, LIMITS, sql } from '../../kit/index.ts';
import { type DataSubjectRow, dataSubjects } from '../erasure/entities.ts';

export interface RetentionProposalRow {
  count: number;
  subjects: DataSubjectRow[];
}

const NOT_UNDER_WAY = sql`not exists (
  select from compliance.erasure join platform.async_job on async_job.id = async_job_id
  where candidate_id = data_subject.id and status in ('QUEUED', 'RUNNING'))`;

export async function isDue({ db }: Context, candidateId: string): Promise<boolean> {
  const due = await db.query(
    sql`select from compliance.candidates_due() where id = ${candidateId}`,
  );
  return due.length > 0;
}

export async function propose(ctx: Context): Promise<RetentionProposalRow> {
  const isProposed = sql`data_subject.id in (select id from compliance.candidates_due()) and ${NOT_UNDER_WAY}`;

  const [due] = await ctx.db.query<{ count: number }>(
    sql`select count(*) from compliance.data_subject where ${isProposed}`,
  );
  const subjects = await dataSubjects.list(ctx, {
    where: [isProposed],
    orderBy: sql`last_activity_at, id limit ${LIMITS.purgeAtOnce}`,
  });
  return { count: due?.count ?? 0, subjects };
}
