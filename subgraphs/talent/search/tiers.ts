// The index keeps a candidate's text in tiers, so that a search reads only those that the viewer may.
import {
  allOf,
  applicationInScope,
  type Context,
  holds,
  joinSql,
  perContext,
  type Permission,
  reachesAsFar,
  rowByRow,
  type Sql,
  sql,
} from '../../kit/index.ts';
import { heldOnCandidate } from '../candidates/entities.ts';
import { documentInScope } from '../documents/entities.ts';

export interface Tiers {
  /** Readable on every candidate that the viewer may see. */
  everywhere: string[];
  /** Readable on the rows of the table `candidate` that meet the condition. */
  somewhere: { tier: string; where: Sql }[];
  /** The rows on which those conditions must be asked. On the other visible rows, all of them hold. */
  inDoubt: Sql;
}

/** The name, and the title with the skills. */
const OPEN = ['n', 't'];

const SHOWS_A_CANDIDATE = new Set(['candidate.read', 'application.read']);

/** A recruiter who also sits on a panel sees a few people in part, and thousands in full. */
function seenInPart(ctx: Context): Sql {
  const needed: Permission[] = ['candidate.read', 'candidate.read_profile'];
  if (holds(ctx, 'candidate.read_contact')) needed.push('candidate.read_contact');
  if (holds(ctx, 'document.read_extracted')) needed.push('document.read_extracted');

  const grants = ctx.grants
    .filter(({ permissions }) => permissions.some((name) => SHOWS_A_CANDIDATE.has(name)))
    .filter(({ permissions }) => !needed.every((name) => permissions.includes(name)));
  if (grants.some(({ scopeIds, isOnPools }) => scopeIds === null || isOnPools)) return sql`true`;

  const partial = grants.map((grant) => ({ ...grant, permissions: ['candidate.read'] }));
  const application = { id: sql`seen.id`, jobId: sql`seen.job_id` };
  return sql`candidate.id in (
    select candidate_id from talent.shared_application seen
    where ${applicationInScope({ ...ctx, grants: partial }, 'candidate.read', application)})`;
}

export function tiersFor(ctx: Context): Tiers {
  const tiers: Tiers = { everywhere: [...OPEN], somewhere: [], inDoubt: seenInPart(ctx) };
  const isEverywhere = (permission: Permission) => reachesAsFar(ctx, permission, 'candidate.read');

  function add(
    tier: string,
    needs: Permission,
    where = heldOnCandidate(ctx, needs),
    isWhole = true,
  ): void {
    if (!holds(ctx, needs)) return;
    if (isWhole && isEverywhere(needs)) tiers.everywhere.push(tier);
    else tiers.somewhere.push({ tier, where });
  }

  add('p', 'candidate.read_profile');
  add('l', 'candidate.read_contact');

  // Without the profile, the newest CV may be one that was sent for another job.
  const isCvOpen = sql`exists (
    select from talent.document
    where document.id = (select document_id from talent.candidate_cv newest where newest.candidate_id = candidate.id)
      and ${documentInScope(ctx, 'document.read_extracted')})`;
  add('c', 'document.read_extracted', isCvOpen, isEverywhere('candidate.read_profile'));

  const isEveryCvOpen = allOf(
    heldOnCandidate(ctx, 'candidate.read_profile'),
    heldOnCandidate(ctx, 'document.read_extracted'),
  );
  add('o', 'document.read_extracted', isEveryCvOpen, isEverywhere('candidate.read_profile'));
  return tiers;
}

/** More than this are asked about row by row, as the search meets them. */
const MOST_SETTLED = 200;

/**
 * The same tiers, with the candidates in doubt looked up beforehand: their conditions take
 * PostgreSQL longer to plan than a search takes to run, and this statement is planned once.
 */
export const settledTiers = perContext(async (ctx): Promise<Tiers> => {
  const tiers = tiersFor(ctx);
  if (tiers.somewhere.length === 0) return tiers;

  const doubtful = await ctx.db.query<{ id: string }>(sql`
    select id from talent.candidate where ${tiers.inDoubt} limit ${MOST_SETTLED + 1}`);
  if (doubtful.length > MOST_SETTLED) return tiers;

  const open = tiers.somewhere.map(
    ({ tier, where }) => sql`case when ${rowByRow(where)} then ${tier} end`,
  );
  const rows = await ctx.db.keepingPlans().query<{ id: string; open: string[] }>(sql`
    select id, array[${joinSql(open)}]::text[] as open from talent.candidate
    where id = any((select ${doubtful.map(({ id }) => id)}::uuid[])::uuid[])`);

  const somewhere = tiers.somewhere.map(({ tier }) => {
    const ids = rows.filter((row) => row.open.includes(tier)).map(({ id }) => id);
    return { tier, where: sql`candidate.id = any(${ids}::uuid[])` };
  });
  return { ...tiers, somewhere };
});
