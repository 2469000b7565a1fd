import { setTimeout as sleep } from 'node:timers/promises';
import { grantsOfUser } from '../../../kit/contracts/access.ts';
import { announce, call, type Context, userIdOf } from '../../../kit/index.ts';
import type { AssistantCitation } from '../../generated.ts';
import { AssistantMessage, type AssistantMessageRow } from '../entities.ts';
import { withCitationsOnly } from '../markup.ts';
import { keepSources } from '../sources.ts';
import { asAgent, invocationOf, runTool, type ToolResult } from '../tools/tools.ts';
import type { Call } from '../understanding/intents.ts';
import type { Focus } from '../understanding/understand.ts';

export interface Question {
  /** The answer's row. */
  id: string;
  questionId: string;
  conversationId: string;
  content: string;
  screen: Focus;
  stream: boolean;
  allowTools: boolean;
}

type Written =
  | 'toolInvocations'
  | 'choices'
  | 'thread'
  | 'refusalReason'
  | 'isDegraded'
  | 'aiRunId'
  | 'suggestionId';

/** An answer while it is being written. */
export interface Answer extends Pick<AssistantMessageRow, Written> {
  id: string;
  /** As it was written, which nobody is shown. */
  text: string;
  /** What the tools returned: the only records that it may link to. */
  citable: AssistantCitation[];
}

export function emptyAnswer(id: string): Answer {
  return {
    id,
    text: '',
    citable: [],
    toolInvocations: [],
    choices: [],
    thread: null,
    refusalReason: null,
    isDegraded: false,
    aiRunId: null,
    suggestionId: null,
  };
}

/** The asker as they are now: a role may be taken away while a model thinks. */
export async function withPresentGrants(ctx: Context): Promise<Context> {
  const grants = await call(ctx, ctx, grantsOfUser, { userId: userIdOf(ctx) });
  return { ...ctx, grants, cache: {} };
}

/** Runs a tool for an answer. Its sources are kept before a word of what it found can be shown. */
export async function lookUp(ctx: Context, answer: Answer, wanted: Call): Promise<ToolResult> {
  const index = answer.toolInvocations.push(invocationOf(wanted)) - 1;

  const result = await runTool(asAgent(await withPresentGrants(ctx)), wanted);
  await keepSources(ctx, answer.id, result.sources);

  answer.toolInvocations[index] = result.invocation;
  answer.citable.push(...result.citations);
  return result;
}

export async function saveAnswer(
  ctx: Context,
  { id, text, citable, ...written }: Answer,
  ending: Partial<Pick<AssistantMessageRow, 'status' | 'latencyMs'>> = {},
): Promise<void> {
  const byPath = new Map(citable.map((citation) => [citation.path, citation]));

  // A link that is still arriving would show as its markup for a moment.
  const whole = ending.status
    ? text
    : text.replace(/!?\[[^\]\n]{0,300}(\](\([^)\n]{0,2000})?)?$/, '');
  const content = withCitationsOnly(whole, [...byPath.keys()]).trim();
  const citations = [...byPath.values()].filter(({ path }) => content.includes(`](${path})`));

  await ctx.db.update(
    AssistantMessage,
    { id, status: 'ANSWERING' },
    { ...written, ...ending, content, citations },
  );
  announce(ctx, 'assistant_message', id);
}

const SAVE_EVERY_MS = 100;

/** The text streams through its row, as NATS carries only ids. */
export async function saveWhile(
  ctx: Context,
  answer: Answer,
  writing: Promise<void>,
): Promise<void> {
  const ended = writing.then(
    () => true,
    () => true,
  );

  let saved = '';
  while (!(await Promise.race([ended, sleep(SAVE_EVERY_MS, false)]))) {
    const state = JSON.stringify([answer.text, answer.toolInvocations]);
    if (state !== saved) await saveAnswer(ctx, answer);
    saved = state;
  }
  await writing;
}
