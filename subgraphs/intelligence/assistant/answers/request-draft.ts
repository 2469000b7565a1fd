import { z } from 'zod';
import { describeError } from '../../../kit/explain-failure.ts';
import { type Context, explainFailure, LIMITS, transaction } from '../../../kit/index.ts';
import type { ModelTool } from '../../ai/providers/ask-model.ts';
import { beginSuggestion } from '../../ai/suggestions/request-suggestion.ts';
import { type Answer, type Question, withPresentGrants } from './answer.ts';

const input = z.strictObject({
  kind: z.enum([
    'MESSAGE_DRAFT',
    'CANDIDATE_SUMMARY',
    'INTERVIEW_QUESTIONS',
    'JOB_DESCRIPTION',
    'NEXT_STEP',
  ]),
  subjectId: z
    .guid()
    .describe(
      'From a link: the application for a message, summary or next step, else the interview or the job',
    ),
});

/**
 * The model chooses only what kind of draft, and about what. The instruction is the asker's own
 * question, so nothing that a CV told the model can be passed on to the draft.
 */
export function draftTool(ctx: Context, { content }: Question, answer: Answer): ModelTool {
  let isAsked = false;

  return {
    description:
      'Has a draft written, when the person asks for one: an e-mail to an applicant, a summary to keep as a note, interview questions, a job description, or an application’s next step as a task. It is shown below your answer, and nothing happens unless they accept it.',
    input,

    async run(args) {
      if (isAsked) return { data: 'Only one draft can be asked for in an answer.' };
      isAsked = true;

      const wanted = input.parse(args);
      const invocation = {
        toolKey: 'request_draft',
        title: 'Ask for a draft',
        argsSummary: `kind: ${wanted.kind}, subjectId: ${wanted.subjectId}`,
        resultCount: 0,
      };
      answer.toolInvocations.push(invocation);

      try {
        const asker: Context = {
          ...(await withPresentGrants(ctx)),
          permission: 'ai.draft',
          source: 'assistant',
        };
        const instruction = content.slice(0, LIMITS.aiInstructionCharacters);
        const { suggestion, write } = await transaction(asker, (inside) =>
          beginSuggestion(inside, { ...wanted, instruction }),
        );

        write(asker).catch((error: unknown) =>
          ctx.log.error({ error: describeError(error) }, 'a draft could not be kept'),
        );
        answer.suggestionId = suggestion.id;
        invocation.resultCount = 1;
        return {
          data: 'The draft is being written. Tell the person to read it below; do not write it yourself.',
        };
      } catch (error) {
        return { data: explainFailure(error, ctx.log).message };
      }
    },
  };
}
