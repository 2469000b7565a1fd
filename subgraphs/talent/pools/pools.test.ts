import { beforeAll, expect, test } from '@jest/globals';
import { oneApplication, reject } from '../../../test/kit/applications.ts';
import { jobEnd } from '../../../test/kit/async-jobs.ts';
import { editCandidate, readCandidate, recordConsent } from '../../../test/kit/candidates.ts';
import { loneCandidate, merge, reverse } from '../../../test/kit/duplicates.ts';
import { apply } from '../../../test/kit/intake.ts';
import {
  additionOf,
  addMembers,
  createPool,
  dynamicPool,
  memberIds,
  membersOf,
  readPool,
  updatePool,
} from '../../../test/kit/pools.ts';
import { eventually, sharedWorkspace, unique } from '../../../test/kit/workspace.ts';

let workspace, admin;
beforeAll(async () => {
  workspace = await sharedWorkspace();
  admin = workspace.admin;
});

test('members are added all or none, and adding one again changes nothing', async () => {
  const { recruiter, candidate, application } = await oneApplication(workspace);
  const [pool, stranger] = [await createPool(recruiter), await loneCandidate(admin)];
  const refusal = (people) => recruiter.refusal('talentPoolAddMembers', additionOf(pool, people));

  expect(await refusal([candidate, stranger])).toEqual(['not_found']);
  expect(await refusal(Array.from({ length: 51 }, () => candidate))).toEqual(['out_of_range']);
  expect(await memberIds(recruiter, pool)).toEqual([]);

  const addition = { reason: 'SILVER_MEDALIST', note: 'A close second' };
  const twice = [1, 2].map(() => addMembers(recruiter, pool, [candidate], addition));
  expect(await Promise.all(twice)).toEqual(
    expect.arrayContaining([{ addedCount: 0 }, { addedCount: 1 }]),
  );

  await reject(recruiter, application);
  const fields = 'reason note addedBy { id } hasActiveApplication latestApplicationOutcome { key }';
  expect(await membersOf(recruiter, pool, fields)).toEqual([
    {
      ...addition,
      addedBy: { id: recruiter.id },
      hasActiveApplication: false,
      latestApplicationOutcome: { key: 'rejected' },
    },
  ]);
  expect(await memberIds(recruiter, pool, { reason: 'FUTURE_FIT' })).toEqual([]);
  expect(await memberIds(recruiter, pool, { addedTo: '2020-01-01T00:00:00Z' })).toEqual([]);

  await recruiter.mutate('talentPoolRemoveMember', {
    talentPoolId: pool.id,
    candidateId: candidate.id,
  });
  expect(await memberIds(recruiter, pool)).toEqual([]);

  const events = await workspace.sql(
    `select actor_user_id from compliance.audit_event where entity_type = 'pool_member' and candidate_id = $1`,
    [candidate.id],
  );
  expect(events).toEqual([{ actor_user_id: recruiter.id }, { actor_user_id: recruiter.id }]);
});

test('a member needs the consent that the purpose asks for, and leaves when it ends', async () => {
  const candidate = await loneCandidate(admin);
  const [kept, news, shortlist] = await Promise.all(
    ['FUTURE_JOBS', 'MARKETING', 'SHORTLIST'].map((purpose) => createPool(admin, { purpose })),
  );
  const join = (...pools) =>
    admin.refusal('candidateAddToPools', {
      candidateId: candidate.id,
      talentPoolIds: pools.map(({ id }) => id),
      reason: 'FUTURE_FIT',
    });
  const places = async () =>
    (await readCandidate(admin, candidate, 'poolMemberships { id }')).poolMemberships.length;

  expect(await join(kept, shortlist)).toEqual(['consent_required_for_pool_purpose']);
  await recordConsent(admin, candidate);
  expect(await join(news)).toEqual(['consent_required_for_pool_purpose']);
  expect(await join(kept, shortlist)).toEqual([]);
  expect(await places()).toBe(2);

  await recordConsent(admin, candidate, { isGranted: false });
  expect([await places(), await memberIds(admin, shortlist)]).toEqual([0, []]);

  await recordConsent(admin, candidate);
  expect(await memberIds(admin, kept)).toEqual([candidate.id]);

  await recordConsent(admin, candidate, { expiresAt: new Date(Date.now() + 2000) });
  await eventually(async () => (await memberIds(admin, kept)).length === 0);
  expect(await readPool(admin, kept, 'memberCount hiddenMemberCount')).toEqual({
    memberCount: 0,
    hiddenMemberCount: null,
  });
});

test('a dynamic pool is whom its segment finds for the viewer, and takes nobody by hand', async () => {
  const tag = unique('tag');
  const { recruiter, job, candidate } = await oneApplication(workspace);
  const [unasked, stranger] = [(await apply(recruiter, job)).candidate, await loneCandidate(admin)];
  for (const one of [candidate, unasked, stranger])
    await editCandidate(admin, one, 'SetTags', { tags: [tag] });
  for (const one of [candidate, stranger]) await recordConsent(admin, one);

  const pool = await dynamicPool(
    admin,
    { filter: { tags: [tag] } },
    { purpose: 'FUTURE_JOBS', isShared: true },
  );
  expect(await memberIds(admin, pool)).toEqual([candidate.id, stranger.id].toSorted());
  expect(await memberIds(recruiter, pool)).toEqual([candidate.id]);
  expect(await readPool(recruiter, pool, 'memberCount hiddenMemberCount segment { id }')).toEqual({
    memberCount: 1,
    hiddenMemberCount: null,
    segment: null,
  });
  expect(await admin.refusal('talentPoolAddMembers', additionOf(pool, [candidate]))).toEqual([
    'pool_is_dynamic',
  ]);

  const segment = { segmentId: pool.segment.id };
  expect(await admin.refusal('segmentDelete', segment)).toEqual(['segment_in_use']);
  await updatePool(admin, pool, { isArchived: true });
  await admin.mutate('segmentDelete', segment);
  expect(await memberIds(admin, pool)).toEqual([]);
});

test('a pool archives itself after its days, which start anew when it is restored', async () => {
  const pool = await createPool(admin, { archiveAfterDays: 30 });
  const listed = (isArchived) =>
    admin.query(
      'query ($filter: TalentPoolFilter) { talentPools(filter: $filter) { nodes { id } } }',
      { filter: { name: pool.name, isArchived } },
    );
  await workspace.sql(
    `update talent.pool set archives_at = archives_at - interval '31 days' where id = $1`,
    [pool.id],
  );

  expect([await listed(), await listed(true)]).toEqual([
    { nodes: [] },
    { nodes: [{ id: pool.id }] },
  ]);
  expect(
    await admin.refusal('talentPoolAddMembers', additionOf(pool, [await loneCandidate(admin)])),
  ).toEqual(['pool_archived']);

  await updatePool(admin, pool, { isArchived: false });
  const { archivesAt } = await readPool(admin, pool, 'archivesAt');
  expect((new Date(archivesAt) - Date.now()) / 86_400_000).toBeCloseTo(30, 1);
});

test('a merge gives the survivor each place once, and its reversal restores every row', async () => {
  const [one, other] = [await loneCandidate(admin), await loneCandidate(admin)];
  const [both, own] = [await createPool(admin), await createPool(admin)];
  await addMembers(admin, both, [one, other]);
  await addMembers(admin, own, [other], { note: 'Met at the fair' });
  const rows = () =>
    workspace.sql('select * from talent.pool_member where pool_id = any($1) order by id', [
      [both.id, own.id],
    ]);
  const before = await rows();

  const made = await merge(admin, one, other);
  expect([await memberIds(admin, both), await memberIds(admin, own)]).toEqual([[one.id], [one.id]]);
  expect(await readPool(admin, both, 'hiddenMemberCount')).toEqual({ hiddenMemberCount: null });

  await reverse(admin, made);
  expect(await rows()).toEqual(before);
});

test('an export holds the members alone, takes its own permission and is recorded', async () => {
  const { recruiter, job, candidate } = await oneApplication(workspace);
  await apply(recruiter, job);
  const pool = await createPool(recruiter);
  await addMembers(recruiter, pool, [candidate]);
  const input = { talentPoolId: pool.id, format: 'CSV' };
  expect(await recruiter.refusal('talentPoolExport', input)).toEqual(['permission_denied']);

  const head = await workspace.person('hr_admin');
  const made = await head.mutate(
    'talentPoolExport',
    input,
    'candidateExport { id } asyncJob { id }',
  );
  await jobEnd(head, made.asyncJob);
  const { url } = await head.mutate(
    'candidateExportDownload',
    { candidateExportId: made.candidateExport.id },
    'url',
  );

  const [, ...lines] = (await (await head.request(url)).text()).trim().split('\n');
  expect(lines).toEqual([expect.stringContaining(candidate.displayName)]);
  expect(
    await workspace.sql(
      `select action from compliance.audit_event where actor_user_id = $1 and entity_type = 'talent_pool'`,
      [head.id],
    ),
  ).toEqual([{ action: 'talent_pool.exported' }]);
});
