// The manual's requests and deliveries, read from its pages and sent as they stand.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { Client } from '@modelcontextprotocol/sdk/client/index.js';
import { StreamableHTTPClientTransport } from '@modelcontextprotocol/sdk/client/streamableHttp.js';
import { parse } from 'csv-parse/sync';
import { plainPdf } from '../../subgraphs/talent/parsing/fixtures/pdfs.ts';
import { nurse } from '../../subgraphs/talent/parsing/fixtures/people.ts';
import { refreshAnalytics } from '../kit/analytics.ts';
import { moveStage, oneApplication } from '../kit/applications.ts';
import { lookAt, providerTest, readAssessment, started } from '../kit/assessments.ts';
import { arrivalsOf, createChannel, postWebhook } from '../kit/channels.ts';
import { postFiles } from '../kit/intake.ts';
import { startMailServer } from '../kit/mail.ts';
import { readMessage, sendMessage } from '../kit/messages.ts';
import { startReceiver } from '../kit/publications.ts';
import { upToDate } from '../kit/scoring.ts';
import { createToken } from '../kit/tokens.ts';
import { createEndpoint } from '../kit/webhooks.ts';
import { eventually, ownWorkspace } from '../kit/workspace.ts';
import { blockOf, folder, shell } from './blocks.ts';

let workspace, receiver, smtp, admin, recruiter, job, application, candidate, token;

beforeAll(async () => {
  [receiver, smtp] = await Promise.all([startReceiver(), startMailServer()]);
  workspace = await ownWorkspace({ env: { TALENTFLOW_WEBHOOK_HOSTS: receiver.host } });
  ({ admin } = workspace);
  ({ recruiter, job, application, candidate } = await oneApplication(workspace));
  token = (await createToken(recruiter)).secret;
});

afterAll(() => Promise.all([workspace.stop(), receiver.stop(), smtp.stop()]));

const post = (...given) => postWebhook(workspace.stranger(), ...given);

test('the ranked list', async () => {
  await upToDate(recruiter, application);
  const { nodes } = await recruiter.query(blockOf('api', 'graphql'), { jobId: job.id });

  expect(nodes).toContainEqual({
    candidate: { displayName: candidate.displayName },
    currentScore: { overall: expect.any(Number), band: expect.any(String) },
    restrictedFields: [],
  });
});

test('a metric', async () => {
  const { measures } = await recruiter.query(blockOf('analytics', 'graphql'));

  expect(measures.map(({ key }) => key)).toEqual(['median', 'p90', 'mean', 'hires']);
});

test('counting everything again', async () => {
  const [statement] = readFileSync('docs/analytics.md', 'utf8').match(/(?<=`)insert into[^`]+/);
  const facts = () =>
    workspace.sql(`select from intelligence.analytics_fact where subject_id = $1`, [
      application.id,
    ]);
  await eventually(async () => (await facts()).length > 0);
  await workspace.sql('delete from intelligence.analytics_fact');

  await workspace.sql(statement);
  await refreshAnalytics(workspace);

  expect(await facts()).not.toEqual([]);
});

test('a table, by curl and as a spreadsheet asks for it', async () => {
  await shell(blockOf('queries', 'sh'), { TALENTFLOW_URL: workspace.url, TALENTFLOW_TOKEN: token });

  const blanks = { 'https://YOUR_HOST': workspace.url, YOUR_TOKEN: token };
  const [line, header] = blockOf('queries', 'http', blanks).split('\n');
  const answer = await fetch(line.replace('GET ', ''), { headers: [header.split(': ')] });
  expect(answer.headers.get('content-type')).toContain('text/csv');

  for (const file of [readFileSync(join(folder, 'applications.csv')), await answer.text()]) {
    const rows = parse(file, { bom: true, columns: true });
    expect(rows.map(({ id }) => id)).toContain(application.id);

    const usedByPandas = blockOf('queries', 'python').match(/(?<=")\w+\.\w+(?=")/g);
    expect(Object.keys(rows[0])).toEqual(expect.arrayContaining(usedByPandas));
  }
});

test('an MCP client', async () => {
  const blanks = { 'https://talentflow.example.com': workspace.url, TOKEN: token };
  const { url, headers } = JSON.parse(blockOf('assistant', 'json', blanks)).mcpServers.talentflow;
  const client = new Client({ name: 'test', version: '1' });
  await client.connect(
    new StreamableHTTPClientTransport(new URL(url), { requestInit: { headers } }),
  );

  expect((await client.listTools()).tools.map(({ name }) => name)).toContain('find_candidates');
  await client.close();
});

test('the answer to an upload', async () => {
  const answer = await postFiles(recruiter, [
    { filename: 'ana.pdf', content: await plainPdf(nurse) },
    { filename: 'ben.pdf', content: '' },
  ]);
  const body = await answer.json();

  expect(body).toEqual(JSON.parse(blockOf('inbox', 'json', { '…': body.uploads[0].id })));
});

test('an application from a job board', async () => {
  const channel = await createChannel(admin);
  const { referenceCode } = await admin.query(`{ job(id: "${job.id}") { referenceCode } }`);
  const base64 = Buffer.from(await plainPdf(nurse)).toString('base64');
  const body = blockOf('channels', 'json', { 'JOB-1004': referenceCode, 'JVBERi0…': base64 });

  expect((await post(channel, body)).status).toBe(202);
  expect(await arrivalsOf(workspace, channel)).toMatchObject([
    { job: { id: job.id }, cv: { filename: 'cv.pdf' }, fields: { name: 'Ana Silva' } },
  ]);
});

test('an assessment provider’s report', async () => {
  const { provider, template } = await providerTest(admin);
  const taking = await started(workspace, { recruiter, job }, template);
  const { providerUrl } = await lookAt(workspace, taking.token, 'providerUrl');
  const reference = new URL(providerUrl).searchParams.get('reference');
  const body = blockOf('assessments', 'json', { 'the one from the address': reference });

  expect((await post(provider, body)).status).toBe(202);

  const fields =
    'rawScore maxScore sectionScores { title score maxScore } providerRef timeTakenMinutes';
  const read = () => readAssessment(recruiter, taking.assessment, `result { ${fields} }`);
  expect(JSON.parse(body)).toMatchObject(await eventually(async () => (await read()).result));
});

test('a receiver of webhooks', async () => {
  const eventTypes = ['application.stage_changed'];
  const { secret } = await createEndpoint(admin, { url: receiver.url, eventTypes });
  await moveStage(recruiter, application, 'screening');
  const { body, headers } = await eventually(() => receiver.messages[0]);

  const program = `const [secret, rawBody, request] = ${JSON.stringify([secret, body, { headers }])};
    ${blockOf('webhooks', 'js')}
    console.log(JSON.stringify(event));`;
  const printed = execFileSync(process.execPath, ['--input-type=module'], { input: program });

  expect(JSON.parse(printed)).toEqual({
    ...JSON.parse(blockOf('webhooks', 'json', { '…': application.id })),
    timestamp: expect.stringMatching(/^[\d-]{10}T[\d:]{8}\.\d{3}Z$/),
  });
});

test('a bounce', async () => {
  await smtp.serve(workspace);
  await admin.mutate('deliveryWebhookSet', { isOn: true });
  const hook = await admin.query('{ deliveryWebhook { webhookUrl: url signingSecret: secret } }');
  const message = await sendMessage(recruiter, application);
  const { messageId } = smtp.received.find(({ subject }) => subject === 'Hello');

  const answer = await post(hook, blockOf('messages', 'json', { '<ID@HOST>': messageId }));

  expect(await answer.json()).toEqual({ isKnown: true });
  expect((await readMessage(recruiter, message)).status).toBe('BOUNCED');
});
