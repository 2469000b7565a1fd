import { expect } from '@jest/globals';
import { draft, requestOf } from '../../kit/ai.ts';
import { ask, readAnswer } from '../../kit/assistant.ts';
import { jobContent } from '../../kit/jobs.ts';
import { capabilitiesOf, connectModel, providerInput } from '../../kit/model.ts';
import { eventually } from '../../kit/workspace.ts';
import { list, text } from '../fixtures/values.ts';
import { adding, counted, lowered, mutating, past, refusalOf, upTo } from '../kinds.ts';

const KIND = 'JOB_DESCRIPTION';
const lookingUp = (count) => ({ toolCalls: list(count, () => ({ name: 'my_tasks' })) });

const withModel = (turns, check) => async (world, limit) => {
  const { admin, model } = world;
  model.requests.length = 0;
  model.script(...turns);

  const { disconnect } = await connectModel(admin, model);
  await check(world, limit).finally(disconnect);
};

export const AI = {
  assistantQuestionCharacters: upTo(
    mutating('assistantMessageSend', (_, length) => ({ content: text(length), stream: false })),
  ),

  assistantQuestionsInConversation: lowered(
    2,
    counted(async ({ admin }) => {
      const { conversationId } = await ask(admin, 'Help');
      const question = { conversationId, content: 'Help', stream: false };
      return { held: 1, add: () => refusalOf(admin, 'assistantMessageSend', question) };
    }, /conversation is full/),
  ),

  assistantHistory: lowered(
    1,
    withModel(['Yes.'], async ({ admin, model }) => {
      const { ask: askNext } = await ask(admin, 'First?');
      await askNext('Second?');
      await askNext('Third?');
      expect(model.requests.at(-1).text).toBe('Second?\nThird?');
    }),
  ),

  assistantLookups: withModel([lookingUp(20), 'Done.'], async ({ admin }, limit) => {
    expect((await ask(admin, 'Anything?')).toolInvocations).toHaveLength(limit);
  }),

  assistantAnswerSeconds: lowered(
    0.1,
    withModel([{ stalls: true }], async ({ admin }) => {
      const answer = await ask(admin, 'Help', { stream: true });
      await eventually(async () => (await readAnswer(admin, answer)).status !== 'ANSWERING', 50);
      expect(await readAnswer(admin, answer)).toMatchObject({ status: 'DONE', isDegraded: true });
    }),
  ),

  aiSteps: withModel([lookingUp(1)], async ({ admin, model }, limit) => {
    await ask(admin, 'Anything?');
    expect(model.requests).toHaveLength(limit);
  }),

  aiProviders: lowered(
    3,
    counted(
      adding('aiProviderCreate', ({ model }) => providerInput(model), 'intelligence.ai_provider'),
    ),
  ),
  aiModels: upTo(
    mutating('aiProviderCreate', ({ model }, count) =>
      providerInput(model, {
        models: list(count, (index) => ({
          name: `model-${index}`,
          inputPriceUsd: 1,
          outputPriceUsd: 1,
        })),
      }),
    ),
  ),
  aiPromptCharacters: upTo(
    mutating('aiPromptVersionCreate', async ({ admin }, length) => ({
      aiCapabilityId: (await capabilitiesOf(admin))[0].id,
      text: text(length),
      changeReason: 'More detail',
    })),
  ),
  aiInstructionCharacters: past(
    mutating('aiSuggestionRequest', ({ job }, length) => requestOf(KIND, job, text(length))),
  ),

  aiSourceCharacters: lowered(
    20,
    withModel(['A draft.'], async ({ admin, job, model }, limit) => {
      await draft(admin, KIND, job);
      expect(model.requests[0].text).toContain(`"${jobContent().description.slice(0, limit)}"`);
    }),
  ),

  aiOutputTokens: withModel(['A draft.'], async ({ admin, job, model }, limit) => {
    await draft(admin, KIND, job);
    expect(model.requests[0].body.max_tokens).toBe(limit);
  }),

  aiOutputCharacters: lowered(
    100,
    withModel(
      [],
      upTo(async ({ admin, job, model }, length) => {
        model.script(text(length));
        return (await draft(admin, KIND, job)).failure;
      }, /too long/),
    ),
  ),

  aiRunsAtOnce: withModel(
    [{ stalls: true }],
    counted(
      adding('aiSuggestionRequest', ({ job }) => requestOf(KIND, job)),
      /still working/,
    ),
  ),
};
