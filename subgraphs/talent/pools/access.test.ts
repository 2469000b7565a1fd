import { beforeAll, expect, test } from '@jest/globals';
import { oneApplication } from '../../../test/kit/applications.ts';
import { readCandidate, recordConsent } from '../../../test/kit/candidates.ts';
import { loneCandidate } from '../../../test/kit/duplicates.ts';
import { uploadCv } from '../../../test/kit/intake.ts';
import {
  additionOf,
  addMembers,
  createPool,
  dynamicPool,
  memberIds,
  readPool,
  updatePool,
} from '../../../test/kit/pools.ts';
import { explain, giveRole } from '../../../test/kit/roles.ts';
import { sharedWorkspace } from '../../../test/kit/workspace.ts';

let workspace, admin;
beforeAll(async () => {
  workspace = await sharedWorkspace();
  admin = workspace.admin;
});

const on = ({ id }) => ({ scopeType: 'TALENT_POOL', scopeId: id });

test('sharing a pool shows only the members whom the viewer could see anyway', async () => {
  const { recruiter, candidate } = await oneApplication(workspace);
  const [stranger, pool] = [await loneCandidate(admin), await createPool(admin)];
  await addMembers(admin, pool, [candidate, stranger]);

  const unseen = async () => [
    await readPool(recruiter, pool),
    await memberIds(recruiter, pool),
    (await readCandidate(recruiter, candidate, 'poolMemberships { id }')).poolMemberships,
  ];
  expect(await unseen()).toEqual([null, [], []]);
  await updatePool(admin, pool, { isShared: true, sharedWithRoleKeys: ['hiring_manager'] });
  expect(await unseen()).toEqual([null, [], []]);

  await updatePool(admin, pool, { sharedWithRoleKeys: ['recruiter'] });
  expect(await memberIds(recruiter, pool)).toEqual([candidate.id]);
  expect(await readPool(recruiter, pool, 'memberCount hiddenMemberCount')).toEqual({
    memberCount: 1,
    hiddenMemberCount: 1,
  });
  expect(await readCandidate(recruiter, stranger)).toBeNull();
  await expect(updatePool(recruiter, pool, { name: 'Mine' })).rejects.toMatchObject({
    code: 'permission_denied',
  });
});

test('having interviewed someone neither shows their pools nor lets one add them', async () => {
  const [{ recruiter }, { candidate, application }] = [
    await oneApplication(workspace),
    await oneApplication(workspace),
  ];
  await giveRole(admin, recruiter, 'interviewer', {
    scopeType: 'JOB_APPLICATION',
    scopeId: application.id,
  });
  const pool = await createPool(admin, { isShared: true });
  await addMembers(admin, pool, [candidate]);

  expect(await memberIds(recruiter, pool)).toEqual([]);
  expect(await readCandidate(recruiter, candidate, 'id poolMemberships { id }')).toEqual({
    id: candidate.id,
  });
  expect(
    await recruiter.refusal(
      'talentPoolAddMembers',
      additionOf(await createPool(recruiter), [candidate]),
    ),
  ).toEqual(['permission_denied']);
});

test('a role on a pool reaches its members while their consent and the pool last, and no further', async () => {
  const { candidate, application } = await oneApplication(workspace);
  const [pool, sourcer] = [await createPool(admin), await workspace.person(null)];
  await addMembers(admin, pool, [candidate]);
  await giveRole(admin, sourcer, 'recruiter', on(pool));

  expect(await memberIds(sourcer, pool)).toEqual([candidate.id]);
  expect((await explain(admin, sourcer, 'CANDIDATE', candidate)).reasons[0].sentence).toContain(
    pool.name,
  );
  expect(
    await sourcer.query('query ($id: ID!) { application(id: $id) { id } }', { id: application.id }),
  ).toBeNull();
  await expect(
    sourcer.query('query ($id: ID!) { intake(id: $id) { id } }', {
      id: (await uploadCv(admin)).id,
    }),
  ).rejects.toMatchObject({ code: 'permission_denied' });

  await updatePool(admin, pool, { isArchived: true });
  expect(await readCandidate(sourcer, candidate)).toBeNull();
  await updatePool(admin, pool, { isArchived: false });
  expect(await readCandidate(sourcer, candidate)).not.toBeNull();
  await recordConsent(admin, candidate, { isGranted: false });
  expect(await readCandidate(sourcer, candidate)).toBeNull();

  const grant = { userId: sourcer.id, roleKey: 'recruiter', ...on(await dynamicPool(admin, {})) };
  expect(await admin.refusal('roleAssign', grant)).toEqual(['dynamic_pool_not_grantable']);
});

test('nobody widens their own access by bringing a candidate under their role on a pool', async () => {
  const { recruiter, candidate } = await oneApplication(workspace);
  const [equal, wider] = [await createPool(recruiter), await createPool(recruiter)];
  await giveRole(admin, recruiter, 'hr_admin', {
    ...on(wider),
    validFrom: new Date(Date.now() + 86_400_000),
  });
  await giveRole(admin, recruiter, 'recruiter', on(equal));

  expect(await recruiter.refusal('talentPoolAddMembers', additionOf(wider, [candidate]))).toEqual([
    'privilege_escalation_blocked',
  ]);
  expect(await recruiter.refusal('talentPoolAddMembers', additionOf(equal, [candidate]))).toEqual(
    [],
  );
});
