import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { createToken } from './tokens.ts';

const ANSWER = `id status content isWithheld isDegraded refusalReason choices confidenceNote
  aiRunId modelId modelVersion promptTemplateVersion tokenUsage { input output }
  citations { entityType entityId label path }
  toolInvocations { toolKey argsSummary resultCount }
  suggestion { id }`;

/** The finished answer, with `ask` for the next question of its conversation. */
export async function ask(person, content, input = {}, key = undefined) {
  const { conversation, answer } = await person.mutate(
    'assistantMessageSend',
    { content, stream: false, ...input },
    `conversation { id } answer { ${ANSWER} }`,
    key,
  );
  const conversationId = conversation.id;
  return {
    ...answer,
    conversationId,
    ask: (next, more) => ask(person, next, { conversationId, ...more }),
  };
}

export const readAnswer = (person, { id }, selection = ANSWER) =>
  person.query(`query ($id: ID!) { assistantMessage(id: $id) { ${selection} } }`, { id });

export const onScreen = (subjectType, { id }) => ({
  screenContext: { subjectType, subjectId: id },
});

/** The official SDK's client, connected with a new personal token of the person's. */
export async function mcpClient(person) {
  const token = await createToken(person);
  const client = new Client({ name: 'test', version: '1' });
  const requestInit = { headers: { authorization: `Bearer ${token.secret}` } };

  await client.connect(
    new StreamableHTTPClientTransport(new URL('/mcp', person.url), { requestInit }),
  );
  return Object.assign(client, { token });
}
