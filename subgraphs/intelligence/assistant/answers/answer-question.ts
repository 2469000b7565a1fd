import { describeError } from '../../../kit/explain-failure.ts';
import {
  audit,
  type Context,
  explainFailure,
  LIMITS,
  type Routine,
  sql,
  transaction,
} from '../../../kit/index.ts';
import { availabilityOf } from '../../ai/capabilities/availability.ts';
import { runOf } from '../../ai/runs/queries.ts';
import { recordRunWithoutModel } from '../../ai/runs/start-run.ts';
import { historyOf } from '../queries.ts';
import { asAgent, factsOf } from '../tools/tools.ts';
import { type Answer, emptyAnswer, type Question, saveAnswer, saveWhile } from './answer.ts';
import { answerWithModel } from './with-model.ts';
import { answerWithoutModel } from './without-model.ts';

/** Never throws: it runs after its request has been answered. */
export async function answerQuestion(ctx: Context, question: Question): Promise<void> {
  const startedAt = performance.now();
  const answer = emptyAnswer(question.id);

  const status = await saveWhile(ctx, answer, write(ctx, question, answer)).then(
    () => 'DONE' as const,
    (error: unknown) => {
      answer.text = explainFailure(error, ctx.log).message;
      return 'FAILED' as const;
    },
  );

  const latencyMs = Math.round(performance.now() - startedAt);
  await transaction(asAgent(ctx), async (inside) => {
    answer.aiRunId ??= await recordRunWithoutModel(inside, 'assistant', latencyMs);
    await saveAnswer(inside, answer, { status, latencyMs });
    await auditAnswer(inside, question, answer);
    await dropIfErased(inside, question);
  }).catch((error: unknown) =>
    ctx.log.error({ error: describeError(error) }, 'an answer could not be kept'),
  );
}

async function write(ctx: Context, question: Question, answer: Answer): Promise<void> {
  const history = await historyOf(ctx, question.conversationId, LIMITS.assistantHistory);

  if ((await availabilityOf(ctx, 'assistant')) !== 'NO_MODEL') {
    if (await answerWithModel(ctx, question, history, answer)) return;
    Object.assign(answer, { isDegraded: true, text: '' });
  }
  await answerWithoutModel(ctx, question, history.at(-1)?.answer.thread, answer);
}

async function auditAnswer(ctx: Context, { screen }: Question, answer: Answer): Promise<void> {
  const run = await runOf(ctx, answer.aiRunId ?? '');

  await audit(ctx, {
    action: 'assistant.answered',
    type: 'AssistantMessage',
    row: { id: answer.id, candidateId: answer.thread?.candidate ?? screen.candidate },
    facts: {
      ai_run_id: answer.aiRunId,
      model: run?.model,
      model_version: run?.modelVersion,
      prompt_version: run?.promptVersionNo,
      refusal_reason: answer.refusalReason,
      tools: answer.toolInvocations.map(factsOf),
    },
  });
}

/** Someone may be read just before their erasure, and written down just after it. */
async function dropIfErased({ db }: Context, { id, questionId }: Question): Promise<void> {
  await db.query(sql`
    delete from intelligence.assistant_message question
    where question.id = ${questionId} and exists (
      select from intelligence.assistant_source
      join talent.shared_candidate candidate on candidate.id = subject_id
      where message_id = ${id} and erased_at > question.created_at)`);
}

export const endLostAnswers: Routine = {
  name: 'end_lost_answers',
  everySeconds: 30,

  async run({ db }) {
    await db.query(sql`
      update intelligence.assistant_message
      set status = 'FAILED', content = 'The server stopped during this answer. Ask again.', citations = '[]'
      where status = 'ANSWERING'
        and created_at < now() - make_interval(secs => ${LIMITS.assistantAnswerSeconds + 60})`);
  },
};
