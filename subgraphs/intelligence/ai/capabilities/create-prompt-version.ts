import { z } from 'zod';
import { because, command, LIMITS, line, userIdOf, validate } from '../../../kit/index.ts';
import type { AiPromptVersionCreateInput } from '../../generated.ts';
import { AiPromptVersion, capabilities, promptVersionsOf } from './entities.ts';

const fields = z.object({
  text: z.string().trim().min(1).max(LIMITS.aiPromptCharacters),
  changeReason: line(500),
});

export const createPromptVersion = command(async (ctx, input: AiPromptVersionCreateInput) => {
  const { key } = await capabilities.lock(ctx, input.aiCapabilityId, 'aiCapabilityId');
  const values = validate(fields, input);

  await because(ctx, values.changeReason);
  const version = await ctx.db.insert(AiPromptVersion, {
    ...values,
    capabilityKey: key,
    versionNo: (await promptVersionsOf(ctx, key)).length + 1,
    createdById: userIdOf(ctx),
  });
  return { aiPromptVersionId: version.id };
});
