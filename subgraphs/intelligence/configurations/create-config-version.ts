import { z } from 'zod';
import { because, command, userIdOf, validate } from '../../kit/index.ts';
import type { ScoringConfigVersionCreateInput } from '../generated.ts';
import { ALGORITHM_VERSION } from '../matching/algorithms.ts';
import { scoringConfig } from '../matching/config.ts';
import { scoringConfigs, ScoringConfigVersion } from './entities.ts';
import { versionsOf } from './queries.ts';

const fields = scoringConfig.extend({ changeReason: z.string().trim().min(10).max(2000) });

export const createConfigVersion = command(async (ctx, input: ScoringConfigVersionCreateInput) => {
  const config = await scoringConfigs.lock(ctx, input.scoringConfigId, 'scoringConfigId');
  const { changeReason, ...settings } = validate(fields, input);

  await because(ctx, changeReason);
  const version = await ctx.db.insert(ScoringConfigVersion, {
    configId: config.id,
    versionNo: (await versionsOf(ctx, config.id)).length + 1,
    algorithmCodeVersion: ALGORITHM_VERSION,
    settings,
    changeReason,
    createdById: userIdOf(ctx),
  });
  return { scoringConfigVersionId: version.id };
});
