import { ApiError, type Context, explainFailure, holds, LIMITS } from '../../../kit/index.ts';
import type { ModelTool } from '../../ai/providers/ask-model.ts';
import { invoke } from '../../ai/runs/invoke.ts';
import { startRun } from '../../ai/runs/start-run.ts';
import type { Exchange } from '../queries.ts';
import { keepSources, sourcesOfMessage } from '../sources.ts';
import { todayOf } from '../tools/lookup.ts';
import { asAgent, mayRun, TOOLS } from '../tools/tools.ts';
import { type Answer, lookUp, type Question } from './answer.ts';
import { draftTool } from './request-draft.ts';
import { threadOf } from './without-model.ts';

/** Below the minute for which the gateway waits on a subgraph in another process. */
const UNSTREAMED_SECONDS = 45;

/** False if the model could not be used: down, slow, or past a quota. */
export async function answerWithModel(
  ctx: Context,
  question: Question,
  history: Exchange[],
  answer: Answer,
): Promise<boolean> {
  const situation = await situationOf(ctx, question);
  const run = await startRun(ctx, 'assistant').catch((error: unknown) => {
    if (error instanceof ApiError) return null;
    throw error;
  });
  if (!run) return false;
  answer.aiRunId = run.id;

  // The model may repeat anything that it is sent, so the answer rests on all that those rest on.
  const inherited = await Promise.all(
    history.map((earlier) => sourcesOfMessage(ctx, earlier.answer.id)),
  );
  await keepSources(ctx, answer.id, inherited.flat());
  answer.citable.push(...history.flatMap((earlier) => earlier.answer.citations));

  const { failure } = await invoke(ctx, run, {
    situation,
    messages: [
      ...history.flatMap((earlier) => [
        { role: 'user' as const, content: earlier.question.content },
        { role: 'assistant' as const, content: earlier.answer.content || '…' },
      ]),
      { role: 'user', content: question.content },
    ],
    tools: question.allowTools ? toolsFor(ctx, question, answer) : {},
    patienceMs: 1000 * (question.stream ? LIMITS.assistantAnswerSeconds : UNSTREAMED_SECONDS),
    onText(piece) {
      answer.text += piece;
    },
  });
  return !failure;
}

/** It stands in the system's place, so it holds a date and ids, and nobody's words. */
async function situationOf(ctx: Context, { screen }: Question): Promise<string> {
  return [
    `Today is ${await todayOf(asAgent(ctx))}.`,
    screen.candidate && `The candidate on screen has the id ${screen.candidate}.`,
    screen.job && `The job on screen has the id ${screen.job}.`,
    'As the one exception to plain text, cite each record that you name by copying its [label](/path) from a tool’s result. Lists with "- " and **bold** are also shown.',
  ]
    .filter(Boolean)
    .join('\n');
}

function toolsFor(ctx: Context, question: Question, answer: Answer): Record<string, ModelTool> {
  const lookups = TOOLS.filter((tool) => mayRun(ctx, tool)).map(
    ({ key, description, input }): [string, ModelTool] => [
      key,
      {
        description,
        input,
        async run(args) {
          if (answer.toolInvocations.length >= LIMITS.assistantLookups)
            return { data: 'No more look-ups are allowed for this question.' };

          const wanted = { tool: key, args: { ...Object(args) } };
          const result = await lookUp(ctx, answer, wanted).catch((error: unknown) => {
            // The SDK would hand the error's own words to the provider.
            throw explainFailure(error, ctx.log);
          });
          answer.thread = threadOf(wanted, result);
          if (answer.text) answer.text = `${answer.text.trimEnd()}\n\n`;
          return { data: result.text };
        },
      },
    ],
  );

  return {
    ...Object.fromEntries(lookups),
    ...(holds(ctx, 'ai.draft') && { request_draft: draftTool(ctx, question, answer) }),
  };
}
