import { randomUUID } from 'node:crypto';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { ownWorkspace } from '../kit/workspace.ts';
import { examples, operationOf, rootFields, selectionOf } from './schema.ts';

// These change how mail leaves and how people sign in, which the other examples rely on.
const goesLast = ({ name }) => Number(/^(mailServer|signInPolicy|sso)/.test(name));

const mutations = rootFields
  .filter(({ operation }) => operation === 'mutation')
  .toSorted((a, b) => goesLast(a) - goesLast(b));
let workspace;

beforeAll(async () => {
  workspace = await ownWorkspace();
});
afterAll(() => workspace.stop());

test.each(mutations)('$name takes an input and a key, and answers with userErrors', (field) => {
  const inputType = `${field.name[0].toUpperCase()}${field.name.slice(1)}Input!`;

  expect(Object.fromEntries(field.args.map(({ name, type }) => [name, String(type)]))).toEqual({
    input: inputType,
    idempotencyKey: 'UUID!',
  });
  expect(String(field.type.ofType.getFields().userErrors.type)).toBe('[UserError!]!');
});

test.each(mutations)('$name is audited, and a replay changes nothing', async (field) => {
  expect(Object.keys(examples.mutations)).toContain(field.name);
  await workspace.sql('delete from platform.rate_limit');

  const example = await examples.mutations[field.name](workspace);
  const { as: person = workspace.admin, input } = 'as' in example ? example : { input: example };
  const variables = { input, idempotencyKey: randomUUID() };
  const query = operationOf(
    field,
    variables,
    `${selectionOf(field.type, 1)} userErrors { path code }`,
  );

  async function send() {
    const requestId = randomUUID();
    const response = await person.post(
      '/graphql',
      { query, variables },
      { 'x-request-id': requestId },
    );
    const events = await workspace.sql(
      'select actor_unknown, source_service from compliance.audit_event where request_id = $1 and operation = $2',
      [requestId, field.name],
    );
    return { body: await response.json(), events };
  }

  const first = await send();
  expect(first.body).toEqual({
    data: { [field.name]: expect.objectContaining({ userErrors: [] }) },
  });
  expect(first.events).toContainEqual({ actor_unknown: false, source_service: 'web' });

  const forgotten = example.showsSecretOnce && { secret: null };
  expect(await send()).toEqual({
    body: { data: { [field.name]: { ...first.body.data[field.name], ...forgotten } } },
    events: [],
  });
});
