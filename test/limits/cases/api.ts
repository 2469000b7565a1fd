import { expect } from '@jest/globals';
import { deliverWebhook } from '../../../subgraphs/kit/webhooks/deliver.ts';
import { newWebhookSecret } from '../../../subgraphs/kit/webhooks/signature.ts';
import { startReceiver } from '../../kit/publications.ts';
import { openStream } from '../../kit/sessions.ts';
import { createEndpoint, deliveriesTo, endpointOf } from '../../kit/webhooks.ts';
import { eventually } from '../../kit/workspace.ts';
import { list, text } from '../fixtures/values.ts';
import {
  adding,
  counted,
  expectRefusal,
  lowered,
  mutating,
  past,
  querying,
  refusalIn,
  requesting,
  upTo,
} from '../kinds.ts';

export const postJson = (person, body) =>
  person.request('/graphql', {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body,
  });

const withVariable = (valueOf) =>
  requesting(({ admin }, amount) =>
    admin.post('/graphql', { query: '{ __typename }', variables: { unused: valueOf(amount) } }),
  );

const withReceiver = (check) => async (world, limit) => {
  const receiver = await startReceiver();
  await check({ ...world, receiver }, limit).finally(receiver.stop);
};

const FAN_OUT = `${'versions { job { '.repeat(6)} id title ${'} }'.repeat(6)}`;

export const API = {
  pageSize: upTo(querying((_, first) => `{ jobs(first: ${first}) { nodes { id } } }`)),
  requestBytes: upTo(
    requesting(({ admin }, bytes) => postJson(admin, '{"query":"{ __typename }"}'.padEnd(bytes))),
  ),
  // The body and its variables are two levels.
  jsonDepth: upTo(
    withVariable((depth) => JSON.parse('['.repeat(depth - 2) + ']'.repeat(depth - 2))),
  ),
  jsonListEntries: upTo(withVariable((length) => list(length, Number))),
  queryTokens: upTo(querying((_, tokens) => `{ ${'__typename '.repeat(tokens - 2)} }`)),
  queryDepth: upTo(
    querying(
      (_, depth) =>
        `{ __type(name: "Job") { ${'ofType { '.repeat(depth - 2)} name ${'}'.repeat(depth)}`,
    ),
  ),
  queryAliases: upTo(
    querying((_, count) => `{ ${list(count, (index) => `a${index}: __typename`)} }`),
  ),
  queryCost: past(querying(() => `{ jobs(first: 100) { nodes { ${FAN_OUT} } } }`)),

  async openStreams({ colleague }, limit) {
    const streams = await Promise.all(list(limit, () => openStream(colleague)));
    const query = 'subscription { notificationSummaryUpdated { __typename } }';
    const response = await colleague.post(
      '/graphql/stream',
      { query },
      { accept: 'text/event-stream' },
    );

    await Promise.all(streams.map((stream) => stream.return()));
    expectRefusal(await refusalIn(response), limit);
  },

  personalTokens: counted(adding('personalTokenCreate', () => ({ name: 'A notebook' }))),
  personalTokenDays: upTo(
    mutating('personalTokenCreate', (_, lifetimeDays) => ({ name: 'A notebook', lifetimeDays })),
  ),

  webhookEndpoints: lowered(
    4,
    withReceiver(
      counted(
        adding(
          'webhookEndpointCreate',
          ({ receiver }) => endpointOf({ url: receiver.url, isPaused: true }),
          'compliance.webhook_endpoint',
        ),
      ),
    ),
  ),

  webhookSeconds: lowered(
    1,
    withReceiver(async ({ admin, receiver }, limit) => {
      receiver.answer = () => new Promise(() => {});
      const endpoint = await createEndpoint(admin, { url: receiver.url, isPaused: true });
      await admin.mutate('webhookEndpointTest', { webhookEndpointId: endpoint.id });

      const { error } = await eventually(
        async () => (await deliveriesTo(admin, endpoint))[0]?.attempts[0],
      );
      expectRefusal(error, limit);
    }),
  ),

  webhookAnswerCharacters: withReceiver(async ({ receiver: { url, host }, receiver }, limit) => {
    async function lengthRead(length) {
      // It is sent in quotation marks.
      receiver.answer = () => [200, text(length - 2)];
      const webhook = { url, secret: newWebhookSecret(), id: 'one', type: 'ping', data: {} };
      return (await deliverWebhook({ privateWebhookHosts: [host] }, webhook)).answer.length;
    }
    expect([await lengthRead(limit), await lengthRead(limit + 1)]).toEqual([limit, 0]);
  }),
};
