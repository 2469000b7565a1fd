// To fill a page, PostgreSQL goes down the sorted table and checks each row's scope. For an
// interviewer who sees five people in a million, it must start from the scope instead.
import { poolIdsOf, scopeIdsOf } from '../../kit/access/grants.ts';
import { type Context, holdsEverywhere, type Permission, type Sql, sql } from '../../kit/index.ts';

const FEW = 10_000;

/** Job by job, so that counting can stop early. */
function ofApplicationsHeld(ctx: Context, permission: Permission, column: Sql): Sql {
  const scopeIds = sql`${scopeIdsOf(ctx, permission)}::uuid[]`;

  return sql`
    select held.* from unnest((select hiring.jobs_in(${scopeIds}))) as job (id),
      lateral (select ${column} from talent.application where job_id = job.id offset 0) as held
    union all select ${column} from talent.application where id = any(${scopeIds})`;
}

async function ifFew({ db }: Context, id: Sql, listed: Sql): Promise<Sql | false> {
  const beyond = await db
    .keepingPlans()
    .query(sql`select from (${listed}) as listed offset ${FEW} limit 1`);
  return beyond.length === 0 && sql`${id} = any(array(${listed}))`;
}

/** If the viewer sees few applications, a condition that lists at least those. It decides no access. */
export async function fewApplications(ctx: Context): Promise<Sql | false> {
  if (holdsEverywhere(ctx, 'application.read')) return false;
  return ifFew(ctx, sql`application.id`, ofApplicationsHeld(ctx, 'application.read', sql`id`));
}

/** The same for candidates, by each of the ways in `candidateInScope`. */
export async function fewCandidates(ctx: Context): Promise<Sql | false> {
  if (holdsEverywhere(ctx, 'candidate.read')) return false;

  const listed = sql`${ofApplicationsHeld(ctx, 'candidate.read', sql`candidate_id`)}
    union all select candidate_id from talent.pool_scope
      where pool_id = any(${poolIdsOf(ctx, 'candidate.read')}::uuid[])
    union all select candidate_id from talent.candidate_resolver where user_id = ${ctx.actor.userId}`;
  return ifFew(ctx, sql`candidate.id`, listed);
}
