import { allOf, anyOf, type Context, joinSql, type Sql, sql } from '../../kit/index.ts';
import { candidates } from '../candidates/entities.ts';
import type { CandidateFilter } from '../generated.ts';
import { isInPool, type PoolCriterion } from '../pools/membership.ts';
import { filterBy } from './filter.ts';
import { conditionOf, type Match, matchTerm, textQuery } from './match-term.ts';
import { type Expression, parseQuery, type Term, wantedTerms } from './parse-query.ts';
import { type Tiers, tiersFor } from './tiers.ts';

export interface Search {
  matches: Sql;
  /** Higher is closer. Absent where all matches are equally good. */
  closeness?: Sql;
}

export interface Criteria {
  q?: string | null;
  filter?: CandidateFilter | null;
  pool?: PoolCriterion;
}

/** Each costs a lookup, and later ones seldom change the order. */
const RANKED_TERMS = 6;

/** The rows of the table `candidate` that the caller may see, and that a search would list for them. */
export function candidatesFound(ctx: Context, { q, filter, pool }: Criteria): Sql {
  return allOf(
    candidates.visible(ctx),
    !!q?.trim() && searchFor(ctx, q).matches,
    filterBy(ctx, filter ?? {}),
    pool && isInPool(ctx, pool),
  );
}

/** Expressions on the table `candidate`, for rows that are known to be visible. */
export function searchFor(ctx: Context, typed: string): Search {
  const expression = parseQuery(typed);
  if (!expression) return { matches: sql`false` };

  const ranks = wantedTerms(expression).slice(0, RANKED_TERMS).map(closenessOf);
  return {
    matches: conditionOf(compile(ctx, tiersFor(ctx), expression, false)),
    closeness: ranks.length > 0 ? sql`(${joinSql(ranks, ' + ')})` : undefined,
  };
}

function compile(ctx: Context, tiers: Tiers, node: Expression, isNegated: boolean): Match {
  if (node.kind === 'term') return matchTerm(ctx, tiers, node, isNegated);
  if (node.kind === 'not') {
    return { condition: sql`not (${conditionOf(compile(ctx, tiers, node.of, !isNegated))})` };
  }

  const parts = node.of.map((part) => compile(ctx, tiers, part, isNegated));
  const keys = parts.flatMap((part) => ('keys' in part ? part.keys : []));
  const others = parts.flatMap((part) => ('condition' in part ? part.condition : []));

  const joined = { keys: sql`(${joinSql(keys, node.kind === 'and' ? ' && ' : ' || ')})` };
  if (others.length === 0) return joined;
  return {
    condition: (node.kind === 'and' ? allOf : anyOf)(
      keys.length > 0 && conditionOf(joined),
      ...others,
    ),
  };
}

/** It looks only at names, titles and skills, so the order tells nothing that is withheld. */
function closenessOf(term: Term): Sql {
  const inName = (leniency: number): Sql =>
    sql`candidate.search_keys @@ talent.name_query(${term.text}, ${leniency})`;

  // Among misspelt names, the closer one shares more keys with what was typed.
  const sharedKeys = sql`length(candidate.search_keys)
    - length(ts_delete(candidate.search_keys, tsvector_to_array(talent.name_keys(${term.text}))))`;

  return sql`case
    when ${inName(0)} then 400
    when ${conditionOf({ keys: textQuery(term, ['t']) })} then 300
    when ${inName(1)} then 200
    when ${inName(2)} then ${sharedKeys}
    else 100 end`;
}
