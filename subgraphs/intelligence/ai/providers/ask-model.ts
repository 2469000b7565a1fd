// The only file that speaks to a model. It is imported when first needed, and the SDK with it.
import { createAnthropic } from '@ai-sdk/anthropic';
import { createOpenAICompatible } from '@ai-sdk/openai-compatible';
import { APICallError, type LanguageModel, stepCountIs, streamText, tool } from 'ai';
import type { z } from 'zod';
import { LIMITS } from '../../../kit/index.ts';
import type { FailureCode } from '../runs/failures.ts';
import type { AiProviderRow } from './entities.ts';

export interface ModelMessage {
  role: 'user' | 'assistant';
  content: string;
}

export interface ModelTool {
  description: string;
  input: z.ZodType;
  /** Is given what `input` has parsed. The model reads the result as JSON. */
  run(input: unknown): Promise<unknown>;
}

export interface Question {
  messages: ModelMessage[];
  tools?: Record<string, ModelTool>;
  /** Each piece of the answer, as it comes. */
  onText?(piece: string): void;
}

export interface Reply {
  text: string;
  modelVersion: string | null;
  inputTokens: number;
  outputTokens: number;
  failure: FailureCode | null;
}

interface Endpoint extends Pick<AiProviderRow, 'kind' | 'baseUrl'> {
  apiKey: string;
  model: string;
}

const CHARACTERS_PER_TOKEN = 4;

// The SDK would print its warnings past the log.
Reflect.set(globalThis, 'AI_SDK_LOG_WARNINGS', false);

/** Never throws: what was used before a failure must still reach the ledger. */
export async function askModel(
  endpoint: Endpoint,
  system: string,
  { messages, tools = {}, onText }: Question,
  signal: AbortSignal,
): Promise<Reply> {
  const reply: Reply = {
    text: '',
    modelVersion: null,
    inputTokens: 0,
    outputTokens: 0,
    failure: null,
  };
  const overrun = new AbortController();
  let step: { sent: number; received: number } | null = null;

  // Some endpoints report no usage, and none does for a stream that broke off.
  function endStep(usage: { inputTokens?: number; outputTokens?: number } = {}): void {
    if (!step) return;
    reply.inputTokens += usage.inputTokens ?? Math.ceil(step.sent / CHARACTERS_PER_TOKEN);
    reply.outputTokens += usage.outputTokens ?? Math.ceil(step.received / CHARACTERS_PER_TOKEN);
    step = null;
  }

  try {
    const { fullStream } = streamText({
      model: modelAt(endpoint),
      system,
      messages,
      tools: Object.fromEntries(
        Object.entries(tools).map(([name, { description, input, run }]) => [
          name,
          tool({ description, inputSchema: input, execute: (given) => run(given) }),
        ]),
      ),
      stopWhen: stepCountIs(LIMITS.aiSteps),
      maxOutputTokens: LIMITS.aiOutputTokens,
      // A person is waiting, and can ask again.
      maxRetries: 0,
      abortSignal: AbortSignal.any([signal, overrun.signal]),
      // The default prints the error, with the whole prompt in it.
      onError() {},
    });

    for await (const part of fullStream) {
      if (part.type === 'start-step') {
        step = { sent: JSON.stringify(part.request.body ?? '').length, received: 0 };
      } else if (part.type === 'text-delta') {
        // PostgreSQL cannot store the null character.
        const piece = part.text.replaceAll('\0', '');
        if (step) step.received += piece.length;

        if (reply.text.length + piece.length > LIMITS.aiOutputCharacters) {
          reply.failure = 'answer_too_long';
          overrun.abort();
          break;
        }
        reply.text += piece;
        onText?.(piece);
      } else if (part.type === 'finish-step') {
        endStep(part.usage);
        reply.modelVersion = part.response.modelId.replaceAll('\0', '').slice(0, 200);
        if (part.finishReason === 'length') reply.failure ??= 'answer_too_long';
        if (part.rawFinishReason === undefined) reply.failure ??= 'provider_failed';
      } else if (part.type === 'error') {
        reply.failure ??= failureOf(part.error);
      }
    }
  } catch (error) {
    reply.failure ??= failureOf(error);
  }

  endStep();
  return reply;
}

/** Always a model object with its address and key: the SDK's defaults are hosted services. */
function modelAt({ kind, baseUrl: baseURL, apiKey, model }: Endpoint): LanguageModel {
  // A redirect would carry the key and the CV to an address that nobody approved.
  const direct: typeof fetch = (url, init) => fetch(url, { ...init, redirect: 'error' });
  const settings = { baseURL, apiKey, fetch: direct };

  return kind === 'ANTHROPIC'
    ? createAnthropic(settings)(model)
    : createOpenAICompatible({ ...settings, name: 'provider', includeUsage: true })(model);
}

/** The provider's own words are dropped, as they may quote the prompt or the key. */
function failureOf(error: unknown): FailureCode {
  if (!APICallError.isInstance(error)) return 'provider_failed';

  const status = error.statusCode;
  if (status === undefined) return 'unreachable';
  if (status === 401 || status === 403) return 'key_refused';
  if (status === 404) return 'model_not_found';
  if (status === 429) return 'provider_busy';
  return status >= 400 && status < 500 ? 'request_refused' : 'provider_failed';
}
