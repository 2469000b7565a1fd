import { z } from 'zod';
import { tellFigures } from './figures.ts';
import { read } from './lookup.ts';
import { day } from './my-work.ts';
import { tool } from './tool.ts';
import { AssistantAiUsageDocument } from './whitelist.generated.ts';

export const aiUsage = tool({
  key: 'ai_usage',
  title: 'AI usage',
  description: 'Runs, cost and speed of each AI capability. By default, of the last twelve months.',
  input: z.strictObject({ from: day, to: day }),
  needs: ['ai.read_usage'],
  examples: [{ question: 'How much have we spent on AI?' }],

  async run(lookup, period) {
    const { aiUsageMetric } = await read(lookup, AssistantAiUsageDocument, period);
    lookup.countedBy.push('ai.read_usage');

    return tellFigures(lookup, aiUsageMetric, { key: 'AI_USAGE', path: '/settings/ai-usage' });
  },
});
