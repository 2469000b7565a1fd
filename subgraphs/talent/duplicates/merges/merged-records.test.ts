import { beforeAll, expect, test } from '@jest/globals';
import { personOn } from '../../../../test/kit/candidates.ts';
import { loneCandidate, merge, reverse, twins } from '../../../../test/kit/duplicates.ts';
import { erase } from '../../../../test/kit/erasure.ts';
import { sharedWorkspace } from '../../../../test/kit/workspace.ts';

let workspace, admin;
beforeAll(async () => {
  workspace = await sharedWorkspace();
  ({ admin } = workspace);
});

const read = (person, { id }, selection) =>
  person.query(`{ candidate(id: "${id}") { ${selection} } }`);
const found = async (person, search) =>
  (await person.query(`{ candidates(${search}) { nodes { id } } }`)).nodes;

const MERGED =
  'mergedRecords { id referenceCode merge { id } } suppressedContacts { value mergedRecordId merge { id } }';

test('a survivor names its merged records and what was set aside, until the merge is reversed', async () => {
  const { recruiter, first, second } = await twins(workspace);
  const { id, referenceCode } = second.candidate;
  const { phones } = await read(admin, second.candidate, 'phones { number }');
  const made = await merge(admin, first.candidate, second.candidate);

  expect(await read(recruiter, first.candidate, MERGED)).toEqual({
    mergedRecords: [{ id, referenceCode, merge: made }],
    suppressedContacts: [{ value: phones[0].number, mergedRecordId: id, merge: made }],
  });

  const interviewer = await personOn(workspace, first.application);
  expect(await read(interviewer, first.candidate, `id ${MERGED}`)).toEqual({
    id: first.candidate.id,
  });

  await reverse(admin, made);
  expect(await read(recruiter, first.candidate, MERGED)).toEqual({
    mergedRecords: [],
    suppressedContacts: [],
  });
});

test('an old reference code finds the survivor, also through two merges', async () => {
  const [oldest, middle, survivor] = [
    await loneCandidate(admin),
    await loneCandidate(admin),
    await loneCandidate(admin),
  ];
  const merges = [await merge(admin, middle, oldest), await merge(admin, survivor, middle)];
  const stranger = await workspace.person('recruiter', {
    department: await workspace.department(),
  });

  const code = oldest.referenceCode.toLowerCase();
  for (const search of [`q: "${code}"`, `filter: { referenceCode: "${code}" }`]) {
    expect(await found(admin, search)).toEqual([{ id: survivor.id }]);
    expect(await found(stranger, search)).toEqual([]);
  }
  expect((await read(admin, survivor, 'mergedRecords { id merge { id } }')).mergedRecords).toEqual([
    { id: middle.id, merge: merges[1] },
    { id: oldest.id, merge: merges[0] },
  ]);
});

test('an erased candidate says so, offers no change, and nothing is left of their merged records', async () => {
  const { first, second } = await twins(workspace);
  await merge(admin, first.candidate, second.candidate);
  const selection =
    'erasedAt canEdit: viewerCan(permission: "candidate.edit") mergedRecords { displayName } suppressedContacts { value }';
  expect(await read(admin, first.candidate, selection)).toMatchObject({
    erasedAt: null,
    canEdit: true,
  });

  await erase(admin, first.candidate);

  expect(await read(admin, second.candidate, selection)).toEqual({
    erasedAt: expect.any(String),
    canEdit: false,
    mergedRecords: [{ displayName: 'Erased candidate' }],
    suppressedContacts: [],
  });
});
