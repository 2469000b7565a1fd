import { type Context, invalid, LIMITS, perContext, type Sql, sql } from '../../kit/index.ts';
import type { QueryRetentionPreviewArgs, RetentionCover } from '../generated.ts';
import type { RetentionRuleRow } from './entities.ts';

const DUE: Record<RetentionCover, Sql> = {
  CANDIDATES: sql`compliance.candidates_due`,
  ARRIVALS: sql`compliance.arrivals_due`,
};

/** A rule that is only tried gives a count and no names, or it would be a way to browse everyone. */
export async function preview(
  { db }: Context,
  { covers, jurisdictionKey, months }: QueryRetentionPreviewArgs,
): Promise<number> {
  if (months < 1 || months > LIMITS.retentionMonths) {
    throw invalid('months_out_of_range', `"months" must be from 1 to ${LIMITS.retentionMonths}.`);
  }

  const key = jurisdictionKey ?? 'default';
  const [due] = await db.query<{ count: number }>(sql`
    select count(*) from ${DUE[covers]}(${key}, ${months}) where rule_key = ${key}`);
  return due?.count ?? 0;
}

const dueCounts = perContext(({ db }) =>
  db.query<{ covers: string; ruleKey: string; count: number }>(sql`
    select 'CANDIDATES' as covers, rule_key, count(*) from ${DUE.CANDIDATES}() group by rule_key
    union all select 'ARRIVALS', rule_key, count(*) from ${DUE.ARRIVALS}() group by rule_key`),
);

export async function dueUnder(ctx: Context, rule: RetentionRuleRow): Promise<number> {
  const key = rule.jurisdictionKey ?? 'default';
  const counts = await dueCounts(ctx);
  return (
    counts.find(({ covers, ruleKey }) => covers === rule.covers && ruleKey === key)?.count ?? 0
  );
}
