import { shortlistForJob } from '../../kit/contracts/shortlist.ts';
import {
  allOf,
  applicationInScope,
  type Context,
  implement,
  joinSql,
  type Sql,
  sql,
} from '../../kit/index.ts';
import { heldOnCandidate } from '../candidates/entities.ts';
import { candidatesFound } from '../search/search.ts';
import { searchOf } from './queries.ts';

/** Consent is checked row by row, for at most so many times the candidates wanted. */
const SPARE = 10;

export const shortlist = implement(
  shortlistForJob,
  async (ctx, { jobId, talentPoolId, terms, count }) => {
    const search = talentPoolId ? await searchOf(ctx, talentPoolId) : {};
    if (!search) return { candidateIds: [], isCutShort: false };

    const isOffered = allOf(
      candidatesFound(ctx, search),
      heldOnCandidate(ctx, 'scoring.read'),
      heldOnCandidate(ctx, 'candidate.read_profile'),
      sql`not exists (select from talent.application where candidate_id = candidate.id and job_id = ${jobId})`,
      !talentPoolId && sql`found.weight is not null and not ${wasHired(ctx)}`,
    );

    // "offset 0" keeps the planner from working out the view for everyone.
    const rows = await ctx.db.query<{ id: string }>(sql`
      select id from (
        select candidate.id, coalesce(found.weight, 0) as weight
        from talent.candidate left join (${weightsOf(terms)}) found on found.id = candidate.id
        where ${isOffered} order by 2 desc, 1 desc limit ${count * SPARE}) ranked
      where exists (select from talent.shared_matchable_cv where candidate_id = ranked.id offset 0)
      order by weight desc, id desc limit ${count + 1}`);

    const candidateIds = rows.slice(0, count).map(({ id }) => id);
    return { candidateIds, isCutShort: rows.length > count };
  },
);

/** One lookup in the search index for each term, which reads no CV. */
function weightsOf(terms: { names: string[]; weight: number }[]): Sql {
  const lookups = terms.map(({ names, weight }) => {
    const queries = names.map((name) => sql`talent.text_query(${name}, '{c}', false)`);
    return sql`select id, ${weight}::float8 as weight
      from talent.candidates_matching(${joinSql(queries, ' || ')}) as id`;
  });
  return sql`select id, sum(weight) as weight from (${joinSql(lookups, ' union all ')}) hit group by id`;
}

function wasHired(ctx: Context): Sql {
  return sql`exists (
    select from talent.shared_application hired
    where hired.candidate_id = candidate.id and hired.status_key = 'hired'
      and ${applicationInScope(ctx, 'application.read', { id: sql`hired.id`, jobId: sql`hired.job_id` })})`;
}
