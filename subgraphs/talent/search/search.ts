import { allOf, anyOf, type Context, joinSql, type Sql, sql } from '../../kit/index.ts';
import { candidates } from '../candidates/entities.ts';
import type { CandidateFilter } from '../generated.ts';
import { isInPool, type PoolCriterion } from '../pools/membership.ts';
import { filterBy } from './filter.ts';
import { conditionOf, type Match, matchTerm, type Reader } from './match-term.ts';
import { type Expression, parseQuery } from './parse-query.ts';
import { type Tiers, tiersFor } from './tiers.ts';

export interface Criteria {
  q?: string | null;
  filter?: CandidateFilter | null;
  pool?: PoolCriterion;
}

/** The rows of the table `candidate` that the caller may see, and that a search would list for them. */
export function candidatesFound(ctx: Context, { q, filter, pool }: Criteria, tiers?: Tiers): Sql {
  return allOf(
    candidates.visible(ctx),
    !!q?.trim() && matchesSearch(ctx, q, tiers),
    filterBy(ctx, filter ?? {}),
    pool && isInPool(ctx, pool),
  );
}

/** A condition on the table `candidate`, for rows that are known to be visible. */
export function matchesSearch(ctx: Context, typed: string, tiers = tiersFor(ctx)): Sql {
  const reader = { ctx, tiers };
  return conditionOf(reader, compile(reader, parseQuery(typed)));
}

export function compile(reader: Reader, node: Expression | null, isNegated = false): Match {
  if (!node) return { rest: sql`false` };
  if (node.kind === 'term') return matchTerm(reader, node, isNegated);
  if (node.kind === 'not') {
    return { rest: sql`not ${conditionOf(reader, compile(reader, node.of, !isNegated))}` };
  }

  const parts = node.of.map((part) => compile(reader, part, isNegated));
  const keys = parts.flatMap((part) => part.keys ?? []);
  const rests = parts.flatMap((part) => part.rest ?? []);

  if (node.kind === 'and') {
    return {
      keys: keys.length > 0 ? sql`(${joinSql(keys, ' && ')})` : undefined,
      rest: rests.length > 0 ? allOf(...rests) : undefined,
    };
  }
  return {
    keys: keys.length === parts.length ? sql`(${joinSql(keys, ' || ')})` : undefined,
    rest: rests.length > 0 ? anyOf(...parts.map((part) => conditionOf(reader, part))) : undefined,
  };
}
