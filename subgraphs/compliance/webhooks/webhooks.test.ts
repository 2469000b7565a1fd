import { afterAll, afterEach, beforeAll, expect, test } from '@jest/globals';
import { Webhook } from 'standardwebhooks';
import { moveStage, oneApplication } from '../../../test/kit/applications.ts';
import { erase } from '../../../test/kit/erasure.ts';
import { startReceiver } from '../../../test/kit/publications.ts';
import { createEndpoint, deliveriesTo, endpointOf } from '../../../test/kit/webhooks.ts';
import { eventually, ownWorkspace } from '../../../test/kit/workspace.ts';

let workspace, admin, receiver, unlisted;

beforeAll(async () => {
  [receiver, unlisted] = await Promise.all([startReceiver(), startReceiver()]);
  workspace = await ownWorkspace({ env: { TALENTFLOW_WEBHOOK_HOSTS: receiver.host } });
  ({ admin } = workspace);
});

afterEach(async () => {
  await workspace.sql('delete from compliance.webhook_endpoint');
  Object.assign(receiver, { messages: [], answer: () => [200, {}] });
});

afterAll(async () => {
  await workspace.stop();
  receiver.stop();
  unlisted.stop();
});

const listen = (eventTypes, input) =>
  createEndpoint(admin, { url: receiver.url, eventTypes, ...input });
const act = (verb, { id }, input, selection) =>
  admin.mutate(`webhookEndpoint${verb}`, { webhookEndpointId: id, ...input }, selection);
const received = (count) => eventually(() => receiver.messages[count - 1]);
const verify = (secret, { body, headers }) => new Webhook(secret).verify(body, headers);

// Read again, since an attempt may end between the reading of a delivery and of its attempts.
async function tried(endpoint, count) {
  const newest = async () => (await deliveriesTo(admin, endpoint))[0];
  await eventually(async () => (await newest())?.attempts.length === count);
  return newest();
}

test('an event that no endpoint asks for queues no work', async () => {
  await oneApplication(workspace);

  expect(await workspace.sql(`select from platform.async_job where kind like 'announce%'`)).toEqual(
    [],
  );
});

test('an endpoint is told the events it chose, by id alone, signed as Standard Webhooks', async () => {
  const endpoint = await listen(['application.stage_changed']);
  const { recruiter, application } = await oneApplication(workspace);
  await moveStage(recruiter, application, 'screening');

  const delivery = await tried(endpoint, 1);
  const [message] = receiver.messages;

  expect(verify(endpoint.secret, message)).toEqual({
    type: 'application.stage_changed',
    timestamp: expect.any(String),
    data: { applicationId: application.id },
  });
  expect(receiver.messages).toHaveLength(1);
  expect(delivery).toMatchObject({
    id: message.headers['webhook-id'],
    status: 'DELIVERED',
    body: message.body,
  });
});

test('an erasure is announced, so that other systems can follow it', async () => {
  await listen(['candidate.erased']);
  const { candidate } = await oneApplication(workspace);
  await erase(admin, candidate);

  expect((await received(1)).data).toEqual({ candidateId: candidate.id });
});

test('a failure is retried ever later under one id, given up, and can be sent again', async () => {
  receiver.answer = () => [503, { secret: 'never kept' }];
  const endpoint = await listen(['application.created']);
  await oneApplication(workspace);

  const waits = [];
  for (let count = 1; count < 8; count++) {
    const { nextAttemptAt, attempts } = await tried(endpoint, count);
    waits.push(Math.round((new Date(nextAttemptAt) - new Date(attempts[0].createdAt)) / 1000));
    await workspace.sql(
      `update compliance.webhook_delivery set next_attempt_at = now() where status = 'PENDING'`,
    );
  }
  const failed = await tried(endpoint, 8);

  expect(waits).toEqual([5, 300, 1800, 7200, 18_000, 36_000, 36_000]);
  expect(failed).toMatchObject({ status: 'FAILED', nextAttemptAt: null });
  expect(failed.attempts[0].error).toBe('The receiver answered with status 503.');

  receiver.answer = () => [204];
  await admin.mutate('webhookDeliveryResend', { webhookDeliveryId: failed.id });

  expect((await tried(endpoint, 9)).status).toBe('DELIVERED');
  expect(
    new Set(receiver.messages.map(({ headers, body }) => headers['webhook-id'] + body)),
  ).toEqual(new Set([failed.id + failed.body]));
});

test('after a rotation both secrets verify for a day, and then the new one alone', async () => {
  const endpoint = await listen(['candidate.erased']);
  const { secret } = await act('RotateSecret', endpoint, {}, 'secret');
  await act('Test', endpoint);
  const during = await received(1);

  expect(verify(endpoint.secret, during).type).toBe('ping');
  expect(verify(secret, during).type).toBe('ping');

  await workspace.sql('update compliance.webhook_endpoint set previous_secret_expires_at = now()');
  await act('Test', endpoint);
  const after = await received(2);

  expect(verify(secret, after).type).toBe('ping');
  expect(() => verify(endpoint.secret, after)).toThrow('No matching signature');
  expect(JSON.stringify(await workspace.sql('table compliance.webhook_endpoint'))).not.toContain(
    secret.slice(6),
  );
});

test('a paused endpoint loses nothing, and can still be tested', async () => {
  const endpoint = await listen(['application.created'], { isPaused: true });
  await oneApplication(workspace);
  await eventually(async () => (await deliveriesTo(admin, endpoint))[0]?.isHeld);

  await act('Test', endpoint);
  await tried(endpoint, 1);
  expect(receiver.messages.map(({ type }) => type)).toEqual(['ping']);

  await act('Pause', endpoint, { isPaused: false });
  expect((await received(2)).type).toBe('application.created');
});

test('a test is tried once, and follows no redirect', async () => {
  receiver.answer = () => [307, {}, { location: unlisted.url }];
  const endpoint = await listen(['candidate.erased']);
  await act('Test', endpoint);

  expect((await tried(endpoint, 1)).status).toBe('FAILED');
  expect(unlisted.messages).toEqual([]);
});

test('a private address is refused, when typed and again when a name leads to it', async () => {
  const create = (input) => admin.refusal('webhookEndpointCreate', endpointOf(input));
  expect(await create({ url: unlisted.url })).toEqual(['url_not_allowed']);
  expect(await create({ url: receiver.url, eventTypes: [] })).toHaveLength(1);
  expect(await create({ url: receiver.url, eventTypes: ['candidate.sold'] })).toHaveLength(1);

  const url = unlisted.url.replace('http://127.0.0.1', 'https://localhost');
  const endpoint = await listen(['candidate.erased'], { url });
  await act('Test', endpoint);

  expect((await tried(endpoint, 1)).attempts[0].error).toMatch(/private network/);
});

test('a removed endpoint takes its deliveries with it', async () => {
  const endpoint = await listen(['candidate.erased']);
  await act('Test', endpoint);
  await act('Delete', endpoint);

  expect(await admin.query('{ webhookEndpoints { id } }')).toEqual([]);
  expect(await deliveriesTo(admin, endpoint)).toEqual([]);
});
