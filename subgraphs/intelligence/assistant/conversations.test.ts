import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from '@jest/globals';
import { oneApplication } from '../../../test/kit/applications.ts';
import { ask, onScreen, readAnswer } from '../../../test/kit/assistant.ts';
import { erase } from '../../../test/kit/erasure.ts';
import { apply } from '../../../test/kit/intake.ts';
import { createRole, giveRole } from '../../../test/kit/roles.ts';
import { upToDate } from '../../../test/kit/scoring.ts';
import { sharedWorkspace } from '../../../test/kit/workspace.ts';

let workspace, admin, department, recruiter, job, candidate, application;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  ({ admin } = workspace);
  ({ department, recruiter, job, candidate, application } = await oneApplication(workspace));
  await upToDate(recruiter, application);
});

const read = (person, { conversationId: id }) =>
  person.query(
    'query ($id: ID!) { assistantConversation(id: $id) { title messages { role content } } }',
    { id },
  );

test('a conversation is its owner’s alone, also against an administrator', async () => {
  const answer = await ask(recruiter, 'Which jobs are open?');
  const { conversationId } = answer;
  expect(await read(recruiter, answer)).toMatchObject({
    title: 'Which jobs are open?',
    messages: [{ role: 'USER' }, { role: 'ASSISTANT' }],
  });

  expect(await read(admin, answer)).toBeNull();
  expect(await readAnswer(admin, answer)).toBeNull();
  expect((await admin.query('{ assistantConversations { nodes { id } } }')).nodes).toEqual([]);
  expect(await admin.refusal('assistantMessageSend', { conversationId, content: 'Help' })).toEqual([
    'not_found',
  ]);
  expect(await admin.refusal('assistantConversationDelete', { conversationId })).toEqual([
    'not_found',
  ]);
  expect(
    await admin.refusal('assistantMessageRate', { messageId: answer.id, rating: 'UP' }),
  ).toEqual(['not_found']);
});

test('a deleted conversation is gone from the API, and its row stays', async () => {
  const answer = await ask(recruiter, 'Help');
  await recruiter.mutate('assistantConversationDelete', { conversationId: answer.conversationId });

  expect([await read(recruiter, answer), await readAnswer(recruiter, answer)]).toEqual([
    null,
    null,
  ]);
  expect(
    await workspace.sql('select from intelligence.assistant_message where id = $1', [answer.id]),
  ).toHaveLength(1);
});

test('feedback is kept with its answer', async () => {
  const { id } = await ask(recruiter, 'Help');
  await recruiter.mutate('assistantMessageRate', {
    messageId: id,
    rating: 'DOWN',
    note: 'Too short',
  });

  expect(await readAnswer(recruiter, { id }, 'rating feedbackNote')).toEqual({
    rating: 'DOWN',
    feedbackNote: 'Too short',
  });
});

test('an answer is audited as an agent’s, for the asker, with its look-ups and none of their words', async () => {
  const { id, aiRunId } = await ask(recruiter, `Why did ${candidate.displayName} get that score?`);
  const events = await workspace.sql(
    `select action, actor_kind, on_behalf_of_user_id, facts from compliance.audit_event
     where request_id = (select request_id from compliance.audit_event where entity_id = $1)
       and action in ('assistant.answered', 'score.explanation_viewed') order by action`,
    [id],
  );

  const agent = { actor_kind: 'ai_agent', on_behalf_of_user_id: recruiter.id };
  const tools = [{ tool: 'explain_score', args: 'candidate: text', result_count: 1 }];
  expect(events).toMatchObject([{ ...agent, facts: { ai_run_id: aiRunId, tools } }, agent]);
});

test('a record out of scope cannot be the screen’s, just as one that never existed', async () => {
  const outsider = await workspace.person('recruiter', {
    department: await workspace.department(),
  });
  const attempt = (subject) =>
    outsider.attempt('assistantMessageSend', {
      content: 'Help',
      ...onScreen('CANDIDATE', subject),
    });

  expect((await attempt(candidate)).userErrors).toMatchObject([{ code: 'not_found' }]);
  expect(await attempt(candidate)).toEqual(await attempt({ id: randomUUID() }));
});

test('a question has a length, and no field that would reshape the model’s call', async () => {
  expect(
    (await recruiter.attempt('assistantMessageSend', { content: 'a'.repeat(4001) })).userErrors,
  ).toMatchObject([{ path: 'content' }]);
  for (const field of [
    'systemPrompt',
    'model',
    'temperature',
    'maxTokens',
    'tools',
    'sql',
    'rawQuery',
  ]) {
    expect(
      await recruiter.refusal('assistantMessageSend', { content: 'Help', [field]: 'x' }),
    ).toEqual(['malformed_request']);
  }
});

test('the twenty-first question of a minute waits, and a replay still gives the stored answer', async () => {
  const person = await workspace.person('executive');
  const key = randomUUID();
  const first = await ask(person, 'Help', {}, key);
  await Promise.all(Array.from({ length: 19 }, () => ask(person, 'Help')));

  await expect(ask(person, 'Help')).rejects.toMatchObject({
    type: 'rate_limited',
    quotaResetAt: expect.any(String),
  });
  expect(await ask(person, 'Help', {}, key)).toMatchObject({
    id: first.id,
    aiRunId: first.aiRunId,
  });
});

test('the three hundred and first question of a day waits for the next', async () => {
  const person = await workspace.person('executive');
  await ask(person, 'Help');
  await workspace.sql(
    "update platform.rate_limit set points = 300 where key like 'assistant_daily:%'",
  );

  const refusal = await ask(person, 'Help').catch((error) => error);
  await workspace.sql("delete from platform.rate_limit where key like 'assistant_daily:%'");
  expect(refusal.retryAfterSeconds).toBeGreaterThan(23 * 3600);
});

test('an old answer is withheld once its reader loses a field or a row that it drew on', async () => {
  const reader = await workspace.person(null);
  const give = async (permissions) =>
    giveRole(admin, reader, (await createRole(admin, { permissions })).key, {
      scopeType: 'DEPARTMENT',
      scopeId: department.id,
    });
  const revoke = ({ id }) => admin.mutate('roleRevoke', { roleAssignmentId: id });

  const rows = await give(['assistant.use', 'job.read', 'candidate.read', 'application.read']);
  const scores = await give(['job.read', 'candidate.read', 'application.read', 'scoring.read']);
  const standing = await ask(reader, `Where does ${candidate.displayName} stand?`);
  const jobs = await ask(reader, 'Which jobs are open?');
  expect(standing.content).toMatch(/score \d+/);

  await revoke(scores);
  const empty = { isWithheld: true, content: '', citations: [], toolInvocations: [] };
  expect(await readAnswer(reader, standing)).toMatchObject(empty);
  expect(await readAnswer(reader, jobs)).toMatchObject({
    isWithheld: false,
    content: jobs.content,
  });

  await revoke(rows);
  expect(await readAnswer(reader, jobs)).toMatchObject(empty);
});

test('erasure takes the exchanges about a person out of a conversation, and leaves the rest', async () => {
  const { candidate: gone } = await apply(recruiter, job);
  const first = await ask(recruiter, 'Which jobs are open?');
  await first.ask('Who knows TypeScript?');
  await first.ask(`What shoe size does ${gone.displayName.toUpperCase()} wear?`);
  await first.ask('Is this one rude?', onScreen('CANDIDATE', gone));

  await erase(admin, gone);
  expect((await read(recruiter, first)).messages.map(({ content }) => content)).toEqual([
    'Which jobs are open?',
    first.content,
  ]);
});

test('erasure takes a question that holds one word of the name, but not one about a namesake', async () => {
  const { candidate: gone } = await apply(recruiter, job, { name: 'Zephyrine Quillon Will' });
  await apply(recruiter, job, { name: 'Zephyrine Oakes' });

  const first = await ask(recruiter, 'Where does Zephyrine Oakes stand?');
  for (const question of ['is zephyrine pregnant?', 'Is Ms Will rude?', 'Will it rain? It will.']) {
    await ask(recruiter, question, { conversationId: first.conversationId });
  }

  await erase(admin, gone);
  const { messages } = await read(recruiter, first);
  expect(messages.filter(({ role }) => role === 'USER').map(({ content }) => content)).toEqual([
    'Where does Zephyrine Oakes stand?',
    'Will it rain? It will.',
  ]);
});

test('a route stands for the record that it names, and for nothing else', async () => {
  const at = (route) =>
    ask(recruiter, 'Where does this candidate stand?', { screenContext: { route } });

  expect((await at(`/applications/${application.id}/cv`)).content).toContain(candidate.displayName);
  expect((await at('/dashboard')).content).toBe('Which candidate do you mean?');
});
