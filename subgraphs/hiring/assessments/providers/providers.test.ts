import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from '@jest/globals';
import {
  lookAt,
  passDeadline,
  providerTest,
  readAssessment,
  started,
} from '../../../../test/kit/assessments.ts';
import { daysFromNow } from '../../../../test/kit/assignments.ts';
import { postWebhook } from '../../../../test/kit/channels.ts';
import { hiringDesk } from '../../../../test/kit/hiring-desk.ts';
import { eventually, sharedWorkspace } from '../../../../test/kit/workspace.ts';

let workspace, desk;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  desk = await hiringDesk(workspace);
});

async function atProvider() {
  const { provider, template } = await providerTest(workspace.admin);
  const { token, assessment } = await started(workspace, desk, template);
  const { providerUrl } = await lookAt(workspace, token, 'providerUrl');
  const reference = new URL(providerUrl).searchParams.get('reference');

  const report = async (changes, { from = provider, ...options } = {}) =>
    (
      await postWebhook(
        workspace.stranger(),
        from,
        { reference, rawScore: 30, maxScore: 50, ...changes },
        options,
      )
    ).status;
  return { provider, assessment, report };
}

test('a signed result is taken once, and its own verdict counts for nothing', async () => {
  const { assessment, report } = await atProvider();
  const id = randomUUID();
  const claims = {
    passed: true,
    percentage: 99,
    sectionScores: [{ title: 'Logic', score: 3, maxScore: 4 }],
  };

  expect(
    (await Promise.all([report(claims, { id }), report(claims, { id })])).toSorted((a, b) => a - b),
  ).toEqual([200, 202]);
  const result = await eventually(
    async () =>
      (await readAssessment(desk.recruiter, assessment, 'result { id source percentage passed }'))
        .result,
  );
  expect(result).toMatchObject({ source: 'PROVIDER', percentage: 60, passed: false });
  expect(await report(claims, { id })).toBe(200);
  expect(await report({ rawScore: 50 })).toBe(409);

  const events = await workspace.sql(
    'select actor_kind from compliance.audit_event where entity_id = $1',
    [result.id],
  );
  expect(events).toEqual([{ actor_kind: 'integration' }]);
});

test('a report that is altered, stale, impossible, late or another provider’s is refused', async () => {
  const { assessment, report } = await atProvider();

  expect(await report({}, { body: '{}' })).toBe(401);
  expect(await report({}, { timestamp: Math.floor(Date.now() / 1000) - 600 })).toBe(401);
  expect(await report({ rawScore: 51 })).toBe(400);
  expect(await report({ maxScore: null })).toBe(400);
  expect(await report({}, { from: (await providerTest(workspace.admin)).provider })).toBe(404);

  await passDeadline(workspace, assessment);
  expect(await report()).toBe(409);
  expect(await report({ completedAt: daysFromNow(-1) })).toBe(202);
});

test('the old secret holds for the overlap alone, and only an administrator sees either', async () => {
  const { provider, report } = await atProvider();
  const rotate = async (overlapHours) =>
    (
      await workspace.admin.mutate(
        'assessmentProviderRotateSecret',
        { providerId: provider.id, overlapHours },
        'provider { webhookUrl signingSecret }',
      )
    ).provider;
  const isTrusted = async (from) => (await report({ rawScore: 51 }, { from })) !== 401;

  const second = await rotate(24);
  expect([await isTrusted(provider), await isTrusted(second)]).toEqual([true, true]);
  const third = await rotate(0);
  expect([await isTrusted(provider), await isTrusted(second), await isTrusted(third)]).toEqual([
    false,
    false,
    true,
  ]);

  await workspace.admin.mutate('assessmentProviderSetEnabled', {
    providerId: provider.id,
    isEnabled: false,
  });
  expect(await report({}, { from: third })).toBe(503);
  expect(await desk.recruiter.query('{ assessmentProviders { id signingSecret } }')).toContainEqual(
    { id: provider.id },
  );
});
