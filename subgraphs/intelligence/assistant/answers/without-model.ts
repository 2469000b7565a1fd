import type { Context } from '../../../kit/index.ts';
import type { AssistantRefusal } from '../../generated.ts';
import { todayOf } from '../tools/lookup.ts';
import { asAgent, mayRun, type ToolResult, TOOLS } from '../tools/tools.ts';
import type { Call } from '../understanding/intents.ts';
import { type Thread, understand } from '../understanding/understand.ts';
import { type Answer, lookUp, type Question } from './answer.ts';

const DECLINING: Record<AssistantRefusal, string> = {
  NOT_UNDERSTOOD: 'I did not understand that.',
  NO_ACCESS: 'I was told not to look anything up, so I cannot answer that.',
  READ_ONLY: 'I can look things up, but I cannot change anything. Open the record and do it there.',
  NEEDS_MODEL: 'I can write drafts only once an administrator has connected a model.',
  AI_PROVIDER_UNAVAILABLE:
    'The model cannot be used right now, and without it I did not understand that.',
};

export async function answerWithoutModel(
  ctx: Context,
  { content, screen, allowTools }: Question,
  previous: Thread | null | undefined,
  answer: Answer,
): Promise<void> {
  const today = await todayOf(asAgent(ctx));
  const understood = understand(content, { today, screen, previous: previous ?? undefined });

  if (understood === 'help')
    return offerExamples(ctx, answer, 'I answer from the records that you can see.');
  if (understood === 'how_to')
    return offerExamples(ctx, answer, 'I look up records. **Help** explains how to do things.');
  if (!Array.isArray(understood)) return decline(ctx, answer, understood);
  if (!allowTools) return decline(ctx, answer, 'NO_ACCESS');

  // The first reading that finds its name wins. If none does, the first says so.
  const tried: [Call, ToolResult][] = [];
  for (const wanted of understood) {
    const result = await lookUp(ctx, answer, wanted);
    tried.push([wanted, result]);
    if (!result.outcome) break;
  }
  const [wanted, result] = tried.find(([, { outcome }]) => !outcome) ?? tried[0] ?? [];
  if (!wanted || !result || result.outcome === 'invalid')
    return decline(ctx, answer, 'NOT_UNDERSTOOD');

  answer.text = result.text;
  answer.choices = result.choices ?? [];
  answer.refusalReason = result.outcome === 'no_access' ? 'NO_ACCESS' : null;
  answer.thread = threadOf(wanted, result);
}

export function threadOf(call: Call, { focus, asks, listed = [] }: ToolResult): Thread {
  return { call, ...focus, asks, listed };
}

function decline(ctx: Context, answer: Answer, reason: AssistantRefusal): void {
  const wantedModel = reason === 'NOT_UNDERSTOOD' || reason === 'NEEDS_MODEL';
  answer.refusalReason = wantedModel && answer.isDegraded ? 'AI_PROVIDER_UNAVAILABLE' : reason;
  answer.text = DECLINING[answer.refusalReason];

  if (reason === 'NOT_UNDERSTOOD') offerExamples(ctx, answer, answer.text);
}

function offerExamples(ctx: Context, answer: Answer, opening: string): void {
  answer.choices = TOOLS.filter((tool) => mayRun(ctx, tool))
    .flatMap(({ examples }) =>
      examples.filter(({ about }) => !about).map(({ question }) => question),
    )
    .slice(0, 6);
  answer.text = answer.choices.length > 0 ? `${opening} Try one of these:` : opening;
}
