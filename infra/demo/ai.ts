import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import { text as readText } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import type { Company } from './company.ts';
import type { Persona } from './persona.ts';

const MODEL = 'scripted-stand-in';

const DRAFTS = [
  'Subject: Your application\n\nHello,\n\nThank you for applying. The team is reading applications this week, and I will write again as soon as I have news.\n\nKind regards,\nAmara',
  'Subject: A short call\n\nHello,\n\nWe would like to hear more about your recent work. Which days would suit you for a short call?\n\nKind regards,\nAmara',
  'Subject: Still with us?\n\nHello,\n\nIt has taken us longer than we meant it to. Are you still interested in the job?\n\nKind regards,\nAmara',
];

const NEXT_STEP =
  'Task: Arrange a first call\n\nThe application is in Screening, and no interview has been booked.';

const capabilities = z.array(z.object({ id: z.string(), version: z.number(), key: z.string() }));
const applications = z.object({ nodes: z.array(z.object({ id: z.string() })) });
const suggestion = z.object({ isWritten: z.boolean(), aiRunId: z.string() });

/**
 * Gives the ledger a few runs. The demo has no model, so a script on loopback answers, under a name
 * that says so, and is removed again.
 */
export async function fillLedger({ people: { admin, recruiter } }: Company): Promise<void> {
  const { server, baseUrl } = await startScript();
  const models = [{ name: MODEL, inputPriceUsd: 3, outputPriceUsd: 15 }];
  const provider = { name: 'Demo script', kind: 'OPENAI_COMPATIBLE', baseUrl, models };
  const providerId = await admin.mutate('aiProviderCreate', provider, 'aiProvider');

  const all = await admin.query(capabilities, '{ aiCapabilities { id version key } }');
  for (const { id, version } of all.filter(
    ({ key }) => key === 'message_draft' || key === 'next_step',
  )) {
    const model = { providerId, name: MODEL };
    await admin.mutate('aiCapabilityUpdate', {
      aiCapabilityId: id,
      expectedVersion: version,
      model,
    });
  }

  async function runOf(asker: Persona, id: string): Promise<string> {
    const query = 'query ($id: ID!) { aiSuggestion(id: $id) { isWritten aiRunId } }';
    const { isWritten, aiRunId } = await asker.query(suggestion, query, { id });
    return isWritten ? aiRunId : sleep(50).then(() => runOf(asker, id));
  }

  const query = `{ applications(first: ${DRAFTS.length}, sort: SCORE_DESC) { nodes { id } } }`;
  for (const [index, { id }] of (await admin.query(applications, query)).nodes.entries()) {
    const request = { kind: 'MESSAGE_DRAFT', subjectId: id };
    const aiSuggestionId = await admin.mutate('aiSuggestionRequest', request, 'aiSuggestion');
    const aiRunId = await runOf(admin, aiSuggestionId);

    if (index === 0) await admin.mutate('aiRunReview', { aiRunId, verdict: 'CORRECT' });
    else
      await admin.mutate('aiSuggestionDismiss', { aiSuggestionId, reason: 'I will call instead' });
  }

  const screened =
    '{ applications(first: 1, filter: { stage: ["screening"], isActive: true }, sort: SCORE_DESC) { nodes { id } } }';
  for (const { id } of (await recruiter.query(applications, screened)).nodes) {
    const request = { kind: 'NEXT_STEP', subjectId: id };
    const aiSuggestionId = await recruiter.mutate('aiSuggestionRequest', request, 'aiSuggestion');
    await runOf(recruiter, aiSuggestionId);
    await recruiter.mutate('aiSuggestionAccept', { aiSuggestionId });
  }

  await admin.mutate('aiProviderDelete', { aiProviderId: providerId });
  server.close();
}

async function startScript(): Promise<{ server: Server; baseUrl: string }> {
  const drafts = [...DRAFTS, NEXT_STEP];

  const server = createServer((request, response) => {
    const choices = [{ delta: { content: drafts.shift() }, finish_reason: 'stop' }];
    const answer = (): void => {
      response.writeHead(200, { 'content-type': 'text/event-stream', connection: 'close' });
      response.end(`data: ${JSON.stringify({ model: MODEL, choices })}\n\ndata: [DONE]\n\n`);
    };
    readText(request).then(answer, () => response.destroy());
  });

  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const { port } = z.object({ port: z.number() }).parse(server.address());
  return { server, baseUrl: `http://127.0.0.1:${port}/v1` };
}
