import { z } from 'zod';
import {
  audit,
  command,
  type Context,
  forbidden,
  line,
  refuse,
  validate,
} from '../../../kit/index.ts';
import type { AiSuggestionAcceptInput, AiSuggestionDismissInput } from '../../generated.ts';
import { runOf } from '../runs/queries.ts';
import { applySuggestion } from './apply.ts';
import { AiSuggestion, type AiSuggestionRow, suggestions } from './entities.ts';
import { allowsAll, KINDS } from './kinds.ts';

export function mayAccept(ctx: Context, suggestion: AiSuggestionRow): Promise<boolean> {
  return allowsAll(ctx, [KINDS[suggestion.kind].acceptedBy], suggestion);
}

export const acceptSuggestion = command(async (ctx, input: AiSuggestionAcceptInput) => {
  const suggestion = await lockPending(ctx, input.aiSuggestionId);
  if (!(await mayAccept(ctx, suggestion))) throw forbidden();

  const { text } = validate(z.object({ text: z.string().trim().min(1) }), {
    text: input.text ?? suggestion.text,
  });
  const title = input.title ?? suggestion.title;
  await applySuggestion(ctx, { ...suggestion, title, text });

  const wasEdited = text !== suggestion.text || title !== suggestion.title;
  return decide(ctx, suggestion, { status: 'ACCEPTED', wasEdited });
});

export const dismissSuggestion = command(async (ctx, input: AiSuggestionDismissInput) => {
  const suggestion = await lockPending(ctx, input.aiSuggestionId);
  const { reason } = validate(z.object({ reason: line(500) }), input);

  return decide(ctx, suggestion, { status: 'DISMISSED', dismissalReason: reason });
});

async function lockPending(ctx: Context, id: string): Promise<AiSuggestionRow> {
  const suggestion = await suggestions.lock(ctx, id, 'aiSuggestionId');
  if (suggestion.status !== 'PENDING') {
    refuse('suggestion_not_pending', 'This suggestion is not waiting for a decision.');
  }
  return suggestion;
}

async function decide(
  ctx: Context,
  suggestion: AiSuggestionRow,
  changes: Partial<AiSuggestionRow>,
): Promise<{ aiSuggestionId: string }> {
  await ctx.db.update(AiSuggestion, { id: suggestion.id }, { ...changes, decidedAt: new Date() });

  // The trigger sees the change of status, and not which model and prompt the person relied on.
  const run = await runOf(ctx, suggestion.runId);
  await audit(ctx, {
    action: changes.status === 'ACCEPTED' ? 'ai_suggestion.accepted' : 'ai_suggestion.dismissed',
    type: 'AiSuggestion',
    row: suggestion,
    facts: {
      ai_run_id: suggestion.runId,
      model: run?.model,
      model_version: run?.modelVersion,
      prompt_version: run?.promptVersionNo,
    },
  });
  return { aiSuggestionId: suggestion.id };
}
