import { z } from 'zod';
import { because, command, optionalText, refuse, sql, validate } from '../../kit/index.ts';
import { candidates } from '../candidates/entities.ts';
import type { TalentPoolRemoveMemberInput } from '../generated.ts';
import { pools } from './entities.ts';

export const removeMember = command(async (ctx, input: TalentPoolRemoveMemberInput) => {
  const pool = await pools.require(ctx, input.talentPoolId, 'talentPoolId');
  const candidate = await candidates.lock(ctx, input.candidateId, 'candidateId');
  if (pool.isDynamic) refuse('pool_is_dynamic', 'Change its segment to leave someone out.');
  const { reason } = validate(z.object({ reason: optionalText(500) }), input);

  await because(ctx, reason);
  await ctx.db.query(sql`
    delete from talent.pool_member where pool_id = ${pool.id} and candidate_id = ${candidate.id}`);
  return { talentPoolId: pool.id };
});
