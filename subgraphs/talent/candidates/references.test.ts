import { beforeAll, expect, test } from '@jest/globals';
import { oneApplication } from '../../../test/kit/applications.ts';
import { editCandidate, readCandidate, recordConsent } from '../../../test/kit/candidates.ts';
import { loneCandidate } from '../../../test/kit/duplicates.ts';
import { sharedWorkspace } from '../../../test/kit/workspace.ts';

let workspace, admin;
beforeAll(async () => {
  workspace = await sharedWorkspace();
  admin = workspace.admin;
});

test('retention is due after the last activity or the end of consent, and never while in the running', async () => {
  const dueOn = async (candidate) =>
    (await readCandidate(admin, candidate, 'retentionDueOn')).retentionDueOn;
  const [{ candidate: applying }, idle] = [
    await oneApplication(workspace),
    await loneCandidate(admin),
  ];
  const year = new Date().getUTCFullYear();

  expect(await dueOn(applying)).toBeNull();
  expect(await dueOn(idle)).toMatch(new RegExp(`^${year + 2}-`));
  await recordConsent(admin, idle, { expiresAt: `${year + 5}-03-01T12:00:00Z` });
  expect(await dueOn(idle)).toBe(`${year + 5}-03-01`);
});

test('a skill refers to the vocabulary by any of its names, and an unknown one is kept as written', async () => {
  const candidate = await loneCandidate(admin);
  await editCandidate(admin, candidate, 'SetSkills', {
    skills: [{ label: 'postgres' }, { label: 'Quokka grooming' }],
  });

  expect(
    (await readCandidate(admin, candidate, 'skills { label skill { label } }')).skills,
  ).toEqual([
    { label: 'postgres', skill: { label: 'PostgreSQL' } },
    { label: 'Quokka grooming', skill: null },
  ]);
});
