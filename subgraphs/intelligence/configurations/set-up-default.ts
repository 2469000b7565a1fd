import type { Context } from '../../kit/index.ts';
import { evaluate } from '../fairness/evaluate.ts';
import { ALGORITHM_VERSION } from '../matching/algorithms.ts';
import { DEFAULT_CONFIG } from '../matching/config.ts';
import { activate } from './activate-config-version.ts';
import { lockAssignments } from './assign-scoring.ts';
import { ScoringConfig, ScoringConfigVersion } from './entities.ts';

/** Gives a new workspace its default configuration, through the same gate as any other. */
export async function setUpDefault(ctx: Context): Promise<void> {
  await lockAssignments(ctx);
  if ((await ctx.db.find(ScoringConfig, { isDefault: true })).length > 0) return;

  const config = await ctx.db.insert(ScoringConfig, { name: 'Standard', isDefault: true });
  const version = await ctx.db.insert(ScoringConfigVersion, {
    configId: config.id,
    versionNo: 1,
    algorithmCodeVersion: ALGORITHM_VERSION,
    settings: DEFAULT_CONFIG,
    changeReason: 'The settings that TalentFlow comes with',
  });

  const evaluation = await evaluate(ctx, version.id);
  if (evaluation.verdict === 'PASSED') await activate(ctx, version, evaluation.id);
  else ctx.log.error('the default scoring configuration failed its fairness evaluation');
}
