// All that a suggestion can lead to. Each is the mutation that the person could have sent by hand.
import { z } from 'zod';
import { Refusal } from '../../../kit/errors.ts';
import { type Context, DAY, refuse, sharedApplications } from '../../../kit/index.ts';
import type { AiSuggestionKind } from '../../generated.ts';
import { askOwner, readInterview, readJob } from './ask-owner.ts';
import type { AiSuggestionRow } from './entities.ts';

const TWO_DAYS = 2 * DAY;

interface Change {
  owner: 'talent' | 'hiring';
  mutation: string;
  input: object;
}

type ChangeOf = (ctx: Context, suggestion: AiSuggestionRow) => Promise<Change>;

const CHANGES: Record<AiSuggestionKind, ChangeOf> = {
  async CANDIDATE_SUMMARY(ctx, { applicationId, text }) {
    const { candidateId } = await sharedApplications.require(ctx, applicationId ?? '', 'text');
    const input = { candidateId, applicationId, body: text };
    return { owner: 'talent', mutation: 'noteCreate', input };
  },

  async MESSAGE_DRAFT(_, { applicationId, title, text }) {
    const input = { applicationId, wording: { subject: title ?? '', body: text } };
    return { owner: 'talent', mutation: 'messageSend', input };
  },

  async NEXT_STEP(_, { applicationId, runId, title, text }) {
    const input = {
      applicationId,
      title: title ?? '',
      dueAt: new Date(Date.now() + TWO_DAYS).toISOString(),
      suggestion: { aiRunId: runId, rationale: text },
    };
    return { owner: 'hiring', mutation: 'taskCreate', input };
  },

  async JOB_DESCRIPTION(ctx, { jobId, text }) {
    const { version, newestVersionId } = await readJob(ctx, jobId);
    const input = {
      jobId,
      expectedVersion: version,
      copyFromVersionId: newestVersionId,
      description: text,
      changeReason: 'Accepted a description that a model drafted',
    };
    return { owner: 'hiring', mutation: 'jobVersionCreate', input };
  },

  async INTERVIEW_QUESTIONS(ctx, { interviewId, text }) {
    const interview = await readInterview(ctx, interviewId);
    if (!interview) refuse('not_found', 'No such interview was found.');

    const agenda = [interview.agenda, text].filter(Boolean).join('\n\n');
    const input = { interviewId, expectedVersion: interview.version, agenda };
    return { owner: 'hiring', mutation: 'interviewUpdate', input };
  },
};

const OWN_PATHS: Partial<Record<string, string>> = {
  body: 'text',
  agenda: 'text',
  'content.description': 'text',
  'wording.body': 'text',
  'wording.subject': 'title',
  'suggestion.rationale': 'text',
  title: 'title',
};

const payload = z.object({
  userErrors: z.array(
    z.object({ path: z.string().nullable(), code: z.string(), message: z.string() }),
  ),
});

export async function applySuggestion(ctx: Context, suggestion: AiSuggestionRow): Promise<void> {
  const { owner, mutation, input } = await CHANGES[suggestion.kind](ctx, suggestion);
  const inputType = `${mutation.charAt(0).toUpperCase()}${mutation.slice(1)}Input`;
  const query = `mutation ($input: ${inputType}!, $key: UUID!) {
    ${mutation}(input: $input, idempotencyKey: $key) { userErrors { path code message } }
  }`;

  // The owner commits first. Keyed by the suggestion, it is not done again after a crash in between.
  const variables = { input, key: suggestion.id };
  const { userErrors } = await askOwner(ctx, owner, { query, variables }, payload);

  const problems = userErrors
    .filter(({ code }) => code !== 'idempotency_key_reused_with_different_body')
    .map((problem) => ({ ...problem, path: OWN_PATHS[problem.path ?? ''] ?? null }));
  if (problems.length > 0) throw new Refusal(problems);
}
