import { z } from 'zod';
import { command, LIMITS, refuse, sql, unknownReference, validate } from '../../kit/index.ts';
import type {
  RetentionRuleCreateInput,
  RetentionRuleDeleteInput,
  RetentionRuleUpdateInput,
} from '../generated.ts';
import { RetentionRule, retentionRules } from './entities.ts';

const fields = z.object({ months: z.number().min(1).max(LIMITS.retentionMonths) });

export const createRule = command(async (ctx, input: RetentionRuleCreateInput) => {
  const { covers, jurisdictionKey } = input;
  const { months } = validate(
    fields,
    input,
    await unknownReference(ctx, 'jurisdiction', jurisdictionKey, 'jurisdictionKey'),
  );

  const { id } = await ctx.db.insert(RetentionRule, { covers, jurisdictionKey, months });
  return { retentionRuleId: id };
});

export const updateRule = command(async (ctx, input: RetentionRuleUpdateInput) => {
  const { id } = await retentionRules.lock(
    ctx,
    input.retentionRuleId,
    'retentionRuleId',
    input.expectedVersion,
  );

  await ctx.db.update(RetentionRule, { id }, validate(fields, input));
  return { retentionRuleId: id };
});

export const deleteRule = command(async (ctx, input: RetentionRuleDeleteInput) => {
  const rule = await retentionRules.lock(ctx, input.retentionRuleId, 'retentionRuleId');
  if (!rule.jurisdictionKey)
    refuse('default_rule_required', 'A default rule can be changed, but not removed.');

  await ctx.db.query(sql`delete from compliance.retention_rule where id = ${rule.id}`);
  return {};
});
