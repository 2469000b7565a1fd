import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { jobEnd } from '../../../../test/kit/async-jobs.ts';
import {
  listPairs,
  loneCandidate,
  merge,
  mergeOf,
  twins,
} from '../../../../test/kit/duplicates.ts';
import { hiringDesk } from '../../../../test/kit/hiring-desk.ts';
import { apply } from '../../../../test/kit/intake.ts';
import { eventually, ownWorkspace, unique } from '../../../../test/kit/workspace.ts';

// A scan and the settings reach the whole workspace.
let workspace, admin;
beforeAll(async () => {
  workspace = await ownWorkspace();
  ({ admin } = workspace);
});
afterAll(() => workspace.stop());

async function scan() {
  await workspace.sql('delete from platform.rate_limit');
  const { asyncJob } = await admin.mutate('duplicateScanStart', {}, 'asyncJob { id }');
  expect((await jobEnd(admin, asyncJob)).status).toBe('SUCCEEDED');
}

const pairsOf = ({ candidate }, selection) =>
  listPairs(admin, { candidateId: candidate.id }, selection);

test('a second record of a person is suspected on arrival, with its signals side by side', async () => {
  const { first } = await twins(workspace);
  const [pair] = await pairsOf(
    first,
    'state candidateA { id } signals { key valueA valueB contributed }',
  );

  expect(pair).toMatchObject({ state: 'OPEN', candidateA: { id: first.candidate.id } });
  expect(pair.signals).toContainEqual({
    key: 'GIVEN_NAME',
    valueA: 'elizabeth',
    valueB: 'liz',
    contributed: true,
  });
});

test('a pair shows only to someone who sees both, and its signals only with their contact details', async () => {
  const { first, department } = await twins(workspace);
  const filter = { candidateId: first.candidate.id };

  const outsider = await workspace.person('recruiter', {
    department: await workspace.department(),
  });
  expect(await listPairs(outsider, filter)).toEqual([]);

  const key = unique('reviewer');
  await admin.mutate('roleCreate', {
    key,
    label: key,
    permissions: ['duplicate.read', 'candidate.read'],
  });
  const reviewer = await workspace.person(key, { department });

  expect(await listPairs(reviewer, filter, 'signals { key } restrictedFields')).toEqual([
    { restrictedFields: ['signals'] },
  ]);
  expect(await listPairs(reviewer, { ...filter, signal: 'PHONE' })).toEqual([]);
  expect(await listPairs(admin, { ...filter, signal: 'PHONE' })).toHaveLength(1);
});

test('two people who were told apart are neither suspected again nor merged, until that is taken back', async () => {
  const { recruiter, first, second, pair } = await twins(workspace);
  const input = { duplicatePairId: pair.id };
  await recruiter.mutate('duplicatePairConfirmDistinct', input);
  await scan();

  expect(await pairsOf(first)).toEqual([{ id: pair.id, state: 'CONFIRMED_DISTINCT' }]);
  expect(await recruiter.refusal('duplicatePairConfirmDuplicate', input)).toEqual([
    'pair_already_reviewed',
  ]);

  const merging = await mergeOf(admin, first.candidate, second.candidate);
  expect(await admin.refusal('candidateMerge', merging)).toEqual(['pair_confirmed_distinct']);

  await recruiter.mutate('duplicatePairReopen', input);
  expect(await admin.refusal('candidateMerge', merging)).toEqual([]);
});

test('a verdict follows a record into its survivor', async () => {
  const { first, second, pair } = await twins(workspace);
  await admin.mutate('duplicatePairConfirmDistinct', { duplicatePairId: pair.id });

  await merge(admin, await loneCandidate(admin), second.candidate, [
    { field: 'NAME', take: 'MERGED' },
  ]);
  await scan();

  expect(await pairsOf(first)).toEqual([]);
});

test('an address of someone out of sight raises a pair that outlasts a scan, and tells the editor nothing', async () => {
  const [here, elsewhere] = [await hiringDesk(workspace), await hiringDesk(workspace)];
  const address = `${unique('taken')}@example.test`;
  const holder = await apply(elsewhere.recruiter, elsewhere.job, { email: address });
  const edited = await apply(here.recruiter, here.job);

  const candidateId = edited.candidate.id;
  const { userErrors } = await here.recruiter.attempt('candidateSaveEmail', {
    candidateId,
    address: ` ${address.toUpperCase()}`,
  });
  expect(userErrors).toEqual([
    {
      path: 'address',
      code: 'email_already_identifies_candidate',
      message: expect.stringMatching(/a candidate\. .* raised for duplicate review\.$/),
    },
  ]);

  await eventually(async () => (await pairsOf(edited)).length > 0);
  await scan();
  expect(await pairsOf(holder, 'detectorName signals { key valueA }')).toEqual([
    {
      detectorName: 'address-collision',
      signals: expect.arrayContaining([{ key: 'EMAIL', valueA: address }]),
    },
  ]);
  expect(await listPairs(here.recruiter, { candidateId })).toEqual([]);
});

test('an address is put to a name only for someone who may read it on that profile', async () => {
  const [here, elsewhere] = [await hiringDesk(workspace), await hiringDesk(workspace)];
  const address = `${unique('taken')}@example.test`;
  const holder = await apply(elsewhere.recruiter, elsewhere.job, { email: address });
  const candidateId = (await apply(here.recruiter, here.job)).candidate.id;
  await admin.mutate('roleAssign', {
    userId: here.recruiter.id,
    roleKey: 'interviewer',
    scopeType: 'JOB_APPLICATION',
    scopeId: holder.application.id,
  });
  const told = async (person) =>
    (await person.attempt('candidateSaveEmail', { candidateId, address })).userErrors[0].message;

  expect(await told(admin)).toContain(holder.candidate.displayName);
  expect(await told(here.recruiter)).toMatch(/a candidate\. .* raised for duplicate review\.$/);

  await eventually(async () => (await pairsOf(holder)).length > 0);
  expect(await listPairs(here.recruiter, { candidateId })).toEqual([]);
});

test('a scan follows the newest settings, and a pair names the version that found it', async () => {
  const { first } = await twins(workspace);
  const weights = ['PHONE', 'EMPLOYER'].map((signal) => ({ signal, weight: 0 }));

  await admin.mutate('duplicateConfigCreate', { threshold: 0.9, weights });
  await scan();
  expect(await pairsOf(first)).toEqual([]);

  await admin.mutate('duplicateConfigCreate', { threshold: 0.5 });
  await scan();
  expect(await pairsOf(first, 'matchingConfigVersion')).toEqual([{ matchingConfigVersion: 3 }]);
});
