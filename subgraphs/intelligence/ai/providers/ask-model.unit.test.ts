import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { z } from 'zod';
import { MODEL_KEY, startModel } from '../../../../test/kit/model.ts';
import { askModel } from './ask-model.ts';

let model;
beforeAll(async () => {
  model = await startModel();
});
afterAll(() => model.stop());

describe.each(['ANTHROPIC', 'OPENAI_COMPATIBLE'])('%s', (kind) => {
  const ask = (question, signal = new AbortController().signal) =>
    askModel(
      { kind, baseUrl: model.url, apiKey: MODEL_KEY, model: 'stand-in' },
      'Be brief.',
      { messages: [{ role: 'user', content: 'Who applied?' }], ...question },
      signal,
    );

  test('text comes in pieces, and the tokens of every round of tool calls are added up', async () => {
    model.script({ toolCalls: [{ name: 'find', input: { skill: 'Rust' } }] }, 'Two people did.');
    const pieces = [];
    const find = {
      description: 'Finds candidates',
      input: z.object({ skill: z.string() }),
      run: async ({ skill }) => ({ skill, count: 2 }),
    };

    expect(await ask({ tools: { find }, onText: (piece) => pieces.push(piece) })).toEqual({
      text: 'Two people did.',
      modelVersion: 'stand-in-2026-01',
      inputTokens: 2000,
      outputTokens: 200,
      failure: null,
    });
    expect(pieces).toEqual(['Two peop', 'le did.']);
    expect(model.requests.at(-1)).toMatchObject({
      key: MODEL_KEY,
      system: 'Be brief.',
      text: expect.stringContaining('Who applied?'),
      tools: ['find'],
      toolResults: ['{"skill":"Rust","count":2}'],
    });
  });

  test('a tool that was not offered is not run, and a model cannot call tools for ever', async () => {
    model.script({ toolCalls: [{ name: 'reject' }] });
    const before = model.requests.length;
    const calls = [];
    const find = { description: '', input: z.object({}), run: async () => calls.push('find') };

    expect(await ask({ tools: { find } })).toMatchObject({ text: '' });
    expect(calls).toEqual([]);
    expect(model.requests.length - before).toBe(6);
  });

  test.each([
    [401, 'key_refused'],
    [400, 'request_refused'],
    [404, 'model_not_found'],
    [429, 'provider_busy'],
    [500, 'provider_failed'],
    [529, 'provider_failed'],
  ])('status %d is %s, costs nothing and is not tried again', async (status, failure) => {
    model.script({ status });
    const before = model.requests.length;

    expect(await ask()).toMatchObject({ failure, text: '', inputTokens: 0, outputTokens: 0 });
    expect(model.requests.length - before).toBe(1);
  });

  test('a redirect is not followed', async () => {
    model.script({ status: 307, headers: { location: `${model.url}/elsewhere` } });
    const before = model.requests.length;

    expect((await ask()).failure).not.toBeNull();
    expect(model.requests.length - before).toBe(1);
  });

  test('a stream that ends early is a failure, not a short answer', async () => {
    model.script({ text: 'We regret to', isCutShort: true });

    expect(await ask()).toMatchObject({ failure: 'provider_failed' });
  });

  test('an answer that is broken off still counts its tokens', async () => {
    model.script({ text: 'A slow answer', stalls: true });
    const control = new AbortController();

    const reply = await ask({ onText: () => control.abort() }, control.signal);
    expect(reply.inputTokens).toBeGreaterThan(0);
    expect(reply.outputTokens).toBeGreaterThan(0);
  });

  test('an endless answer is cut off', async () => {
    model.script('word '.repeat(4100));

    expect(await ask()).toMatchObject({ failure: 'answer_too_long' });
  });
});
