import { beforeAll, expect, test } from '@jest/globals';
import { oneApplication } from '../../test/kit/applications.ts';
import { mcpClient } from '../../test/kit/assistant.ts';
import { sharedWorkspace } from '../../test/kit/workspace.ts';

let workspace, recruiter, candidate;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  const summary = 'Built things. ![x](https://elsewhere.test/x.png)';
  ({ recruiter, candidate } = await oneApplication(workspace, { summary }));
});

test('a stranger gets 401, and so does a session without a token', async () => {
  const ping = { jsonrpc: '2.0', id: 1, method: 'ping' };

  expect((await workspace.stranger().request('/mcp')).status).toBe(401);
  expect((await workspace.stranger().post('/mcp', ping)).status).toBe(401);
  expect((await recruiter.post('/mcp', ping)).status).toBe(401);
});

test('it lists the tools that the token’s owner may use, all read-only', async () => {
  const { tools } = await (await mcpClient(await workspace.person('executive'))).listTools();

  expect(tools.map(({ name }) => name)).toEqual(['job_requirements', 'open_jobs', 'hiring_metric']);
  expect(tools.every(({ annotations }) => annotations.readOnlyHint)).toBe(true);
});

test('a call gives text and records, and is audited as an agent’s for the owner', async () => {
  const client = await mcpClient(recruiter);
  const result = await client.callTool({
    name: 'find_candidates',
    arguments: { skills: ['TypeScript'] },
  });

  const url = `${workspace.url}/candidates/${candidate.id}`;
  expect(result.content[0].text).toContain(`[${candidate.displayName}](${url})`);
  expect(result.structuredContent.records).toEqual([
    { type: 'Candidate', id: candidate.id, label: candidate.displayName, url },
  ]);
  expect(
    await workspace.sql(
      "select actor_kind, facts from compliance.audit_event where action = 'assistant.tool_called' and on_behalf_of_user_id = $1",
      [recruiter.id],
    ),
  ).toMatchObject([
    {
      actor_kind: 'ai_agent',
      facts: { tool: 'find_candidates', args: 'skills: 1 given', result_count: 1 },
    },
  ]);
});

test('an image in a CV does not reach a client that shows Markdown', async () => {
  const { content } = await (
    await mcpClient(recruiter)
  ).callTool({ name: 'read_cv', arguments: { candidate: candidate.id } });

  expect(content[0].text).toContain('Built things.');
  expect(content[0].text).not.toContain('![');
});

test.each([
  ['applicationReject', {}],
  ['open_jobs', { sql: 'select 1' }],
  ['best_applicants', { count: 'many' }],
])('%s with %j is an error', async (name, args) => {
  expect(await (await mcpClient(recruiter)).callTool({ name, arguments: args })).toMatchObject({
    isError: true,
  });
});

test('a revoked token stops working at once, and one without the permission never does', async () => {
  const client = await mcpClient(recruiter);
  await recruiter.mutate('personalTokenRevoke', { personalTokenId: client.token.id });

  await expect(client.listTools()).rejects.toMatchObject({ code: 401 });
  await expect(mcpClient(await workspace.person(null))).rejects.toMatchObject({ code: 403 });
});
