import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from '@jest/globals';
import { sharedWorkspace } from '../../test/kit/workspace.ts';

const ASSIGN = `mutation ($input: RoleAssignInput!, $idempotencyKey: UUID!) {
  roleAssign(input: $input, idempotencyKey: $idempotencyKey) { __typename } }`;

let admin;
beforeAll(async () => {
  ({ admin } = await sharedWorkspace());
});

const errorOf = async (...request) => (await admin.send(...request)).errors[0];
const inputOf = (scopeType) => ({ userId: admin.id, roleKey: 'recruiter', scopeType });
const assignIn = (scopeType) =>
  errorOf(ASSIGN, { input: inputOf(scopeType), idempotencyKey: randomUUID() });

test.each(['REGION', 'REQUISITION', 'region'])(
  '%s is no scope type, and those that are get listed',
  async (name) => {
    const { enumValues } = await admin.query(
      '{ __type(name: "ScopeType") { enumValues { name } } }',
    );
    const expected = { code: 'unknown_scope_type', allowed: enumValues.map((value) => value.name) };

    expect((await assignIn(name)).extensions).toMatchObject(expected);
    expect((await errorOf(`{ scopes(type: ${name}) { label } }`)).extensions).toMatchObject(
      expected,
    );
  },
);

test.each([
  ['JOB_ASSIGNMENT', 'jobAssign'],
  ['INTERVIEW', 'interviewAddParticipant'],
  ['EXPLICIT_GRANT', 'accessGrantCreate'],
])('no role is given for %s, which comes from %s', async (name, mutation) => {
  const { message, extensions } = await assignIn(name);

  expect(extensions.code).toBe('wrong_scope_origin');
  expect(message).toContain(mutation);
});

test('a mutation without its key says so', async () => {
  const errors = [
    await errorOf(ASSIGN, { input: inputOf('GLOBAL') }),
    await errorOf('mutation { auditLogVerify(input: {}) { __typename } }'),
  ];

  for (const { extensions } of errors) expect(extensions.code).toBe('idempotency_key_required');
});
