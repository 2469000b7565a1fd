import { beforeAll, expect, test } from '@jest/globals';
import { change, changeOf, readApplication } from '../../../../test/kit/applications.ts';
import { jobEnd } from '../../../../test/kit/async-jobs.ts';
import { sentences } from '../../../../test/kit/audit.ts';
import { addCv, editCandidate } from '../../../../test/kit/candidates.ts';
import {
  loneCandidate,
  merge,
  mergeOf,
  previewMerge,
  previewReversal,
  reversalOf,
  reverse,
  twins,
} from '../../../../test/kit/duplicates.ts';
import { schedule } from '../../../../test/kit/interviews.ts';
import { openJob } from '../../../../test/kit/jobs.ts';
import { sharedWorkspace } from '../../../../test/kit/workspace.ts';
import { MOVED_TABLES, UNMOVED_REFERENCES } from './candidate-tables.ts';

let workspace, admin;
beforeAll(async () => {
  workspace = await sharedWorkspace();
  ({ admin } = workspace);
});

const read = (person, { id }, selection = 'id version') =>
  person.query(`query ($id: ID!) { candidate(id: $id) { ${selection} } }`, { id });

const edit = async (candidate, changes) =>
  admin.mutate('candidateUpdate', {
    candidateId: candidate.id,
    expectedVersion: (await read(admin, candidate)).version,
    ...changes,
  });

const statusOf = async ({ application }) => (await readApplication(admin, application)).status.key;

test('the list of tables accounts for every reference to a candidate', async () => {
  const references = await workspace.sql(`
    select conrelid::regclass || '.' || attname as name
    from pg_constraint join pg_attribute on attrelid = conrelid and attnum = any(conkey)
    where confrelid = 'talent.candidate'::regclass`);

  const declared = [
    ...MOVED_TABLES.map(({ name }) => `${name}.candidate_id`),
    ...Object.keys(UNMOVED_REFERENCES),
  ];
  expect(references.map(({ name }) => name).toSorted()).toEqual(declared.toSorted());
});

test('a merge does what its preview said, and the old id gives the survivor', async () => {
  const { recruiter, first, second } = await twins(workspace);
  await edit(first.candidate, { noticePeriodDays: 30 });
  await admin.mutate('candidateSetStatus', {
    candidateId: first.candidate.id,
    status: 'DO_NOT_CONTACT',
  });

  const { operations } = await previewMerge(admin, second.candidate, first.candidate);
  expect(operations).toEqual(
    expect.arrayContaining([
      {
        kind: 'SUPERSEDE_APPLICATION',
        subject: 'Application',
        label: second.application.referenceCode,
      },
      expect.objectContaining({ kind: 'SUPPRESS', subject: 'Phone number' }),
    ]),
  );

  await merge(admin, second.candidate, first.candidate);

  const selection =
    'id status noticePeriodDays emails { isPrimary } phones { id } applications { id }';
  expect(await read(recruiter, first.candidate, selection)).toMatchObject({
    id: second.candidate.id,
    status: 'DO_NOT_CONTACT',
    noticePeriodDays: 30,
    emails: [{ isPrimary: true }, { isPrimary: false }],
    phones: [{}],
    applications: [{}, {}],
  });
  expect([await statusOf(first), await statusOf(second)]).toEqual([
    'active',
    'superseded_by_merge',
  ]);
  expect((await recruiter.query('{ candidates { nodes { id } } }')).nodes).toEqual([
    { id: second.candidate.id },
  ]);

  const { nodes } = await admin.query(
    'query ($id: ID) { timeline(candidateId: $id) { nodes { title } } }',
    { id: second.candidate.id },
  );
  expect(nodes).toContainEqual({ title: `Merged with ${first.candidate.referenceCode}` });

  const reopening = await changeOf(admin, second.application);
  expect(await admin.refusal('applicationReactivate', reopening)).toHaveLength(1);
});

test('a merge needs the permission, a recent sign-in, two records and a current preview', async () => {
  const [one, other] = [await loneCandidate(admin), await loneCandidate(admin)];
  const input = await mergeOf(admin, one, other);

  expect(await (await workspace.person('recruiter')).refusal('candidateMerge', input)).toEqual([
    'permission_denied',
  ]);
  expect(await admin.refusal('candidateMerge', { ...input, reason: ' ' })).toEqual(['required']);
  expect(await admin.refusal('candidateMerge', await mergeOf(admin, one, one))).toEqual([
    'merge_with_self',
  ]);

  const idle = await workspace.person('hr_admin');
  await workspace.sql(
    `update identity.session set authenticated_at = now() - interval '1 hour' where user_id = $1`,
    [idle.id],
  );
  expect(await idle.refusal('candidateMerge', input)).toEqual(['step_up_required']);

  await edit(other, { noticePeriodDays: 10 });
  expect(await admin.refusal('candidateMerge', input)).toEqual(['preview_stale']);
});

test('a merge may not supersede an application with a live interview', async () => {
  const { recruiter, first, second } = await twins(workspace);
  const input = await mergeOf(admin, first.candidate, second.candidate);
  await schedule(recruiter, second.application, [recruiter]);

  expect(await admin.refusal('candidateMerge', input)).toEqual([
    'merge_would_supersede_live_application',
  ]);
});

test('the database lets only a person merge', async () => {
  const [one, other] = [await loneCandidate(admin), await loneCandidate(admin)];

  await expect(
    workspace.sql('update talent.candidate set merged_into_id = $1 where id = $2', [
      one.id,
      other.id,
    ]),
  ).rejects.toMatchObject({ constraint: 'only_a_person_merges' });
});

test('of two opposite merges at once, one is made', async () => {
  const [one, other] = [await loneCandidate(admin), await loneCandidate(admin)];
  const inputs = [await mergeOf(admin, one, other), await mergeOf(admin, other, one)];

  const outcomes = inputs.map(async (input) => {
    const { asyncJob, userErrors } = await admin.attempt(
      'candidateMerge',
      input,
      'asyncJob { id }',
    );
    return userErrors[0]?.code ?? (await jobEnd(admin, asyncJob)).error?.code ?? 'merged';
  });
  expect((await Promise.all(outcomes)).toSorted()).toEqual(['merged', 'not_found']);
});

test('a row written late for the old id goes to the survivor', async () => {
  const [one, other] = [await loneCandidate(admin), await loneCandidate(admin)];
  await merge(admin, one, other);

  const written = await workspace.sql(
    `insert into talent.candidate_skill (candidate_id, position, source, label)
     values ($1, 99, 'ENTERED', 'Juggling') returning candidate_id`,
    [other.id],
  );
  expect(written).toEqual([{ candidate_id: one.id }]);
});

test('whoever resolved the merged record sees the survivor, until the reversal', async () => {
  const recruiter = await workspace.person('recruiter', {
    department: await workspace.department(),
  });
  const [theirs, other] = [await loneCandidate(recruiter), await loneCandidate(admin)];

  const made = await merge(admin, other, theirs);
  expect(await read(recruiter, theirs, 'id')).toEqual({ id: other.id });

  await reverse(admin, made);
  expect(await read(recruiter, other)).toBeNull();
});

test('merges are reversed newest first, and the refusal names the one in the way', async () => {
  const [a, b, c] = [
    await loneCandidate(admin),
    await loneCandidate(admin),
    await loneCandidate(admin),
  ];
  const earlier = await merge(admin, b, a);
  const later = await merge(admin, c, b);
  expect((await read(admin, a)).id).toBe(c.id);

  const { userErrors } = await admin.attempt(
    'candidateMergeReverse',
    await reversalOf(admin, earlier),
  );
  expect(userErrors).toMatchObject([
    {
      code: 'merge_reversal_blocked_by_later_merge',
      message: `Reverse the later merge of ${b.referenceCode} into ${c.referenceCode} first.`,
    },
  ]);

  await reverse(admin, later);
  expect((await read(admin, a)).id).toBe(b.id);
  await reverse(admin, earlier);
  expect((await read(admin, a)).id).toBe(a.id);
});

test('what came after a merge stays with the survivor, and must be acknowledged', async () => {
  const { recruiter, department, first, second } = await twins(workspace);
  const made = await merge(admin, first.candidate, second.candidate, [
    { field: 'TITLE', take: 'MERGED' },
  ]);
  const unseen = await reversalOf(admin, made);

  const input = {
    candidateId: first.candidate.id,
    jobId: (await openJob(recruiter, department)).id,
  };
  const { application } = await admin.mutate(
    'applicationCreate',
    input,
    'application { referenceCode }',
  );
  await edit(first.candidate, { currentTitle: 'Director' });

  expect(await admin.refusal('candidateMergeReverse', unseen)).toEqual(['preview_stale']);
  expect((await previewReversal(admin, made)).rowsThatWouldStay).toEqual([
    { subject: 'Application', label: application.referenceCode },
    { subject: 'Title', label: 'Director' },
  ]);

  await reverse(admin, made);
  expect(await read(admin, first.candidate, 'currentTitle applications { id }')).toMatchObject({
    currentTitle: 'Director',
    applications: [{}, {}],
  });
  expect(await statusOf(second)).toBe('active');
});

test('the audit trail follows a merge, and lets go after its reversal', async () => {
  const { first, second } = await twins(workspace);
  const trail = async () =>
    (await sentences(admin, { candidateId: first.candidate.id })).join('\n');
  const [kept, gone] = [first.candidate.referenceCode, second.candidate.referenceCode];

  const made = await merge(admin, first.candidate, second.candidate);
  expect(await trail()).toContain(`merged ${gone} into ${kept}`);
  expect(await trail()).toContain(`as ${second.application.referenceCode}`);

  await reverse(admin, made);
  expect(await trail()).toContain(`reversed the merge of ${gone} into ${kept}`);
  expect(await trail()).not.toContain(`as ${second.application.referenceCode}`);
});

test('a superseded application names the one that goes on, and leaves the board’s figures', async () => {
  const { job, first, second } = await twins(workspace);
  const successor = async () =>
    (await readApplication(admin, second.application, 'supersededBy { id }')).supersededBy;
  await change(admin, first.application, 'MoveStage', { toStageKey: 'screening' });
  const made = await merge(admin, first.candidate, second.candidate);

  expect(await successor()).toEqual({ id: first.application.id });
  const [applied] = await admin.query(
    `{ pipelineMetrics(jobId: "${job.id}") { count conversion } }`,
  );
  expect(applied).toEqual({ count: 0, conversion: 1 });

  await reverse(admin, made);
  expect(await successor()).toBeNull();
});

test('a reversal does not bring an application back beside a newer one to the same job', async () => {
  const { job, first, second } = await twins(workspace);
  const made = await merge(admin, second.candidate, first.candidate);
  await change(admin, first.application, 'Withdraw');
  const input = { candidateId: second.candidate.id, jobId: job.id };
  const { application } = await admin.mutate('applicationCreate', input, 'application { id }');

  expect(await admin.refusal('candidateMergeReverse', await reversalOf(admin, made))).toEqual([
    'active_application_exists',
  ]);

  await change(admin, application, 'Withdraw');
  await reverse(admin, made);
  expect(await statusOf(second)).toBe('active');
});

test('what a person took out of the merged record does not come back with the next CV', async () => {
  const one = await loneCandidate(admin, { skills: ['Java'] });
  const other = await loneCandidate(admin, { skills: ['Java', 'Cobol'] });
  await editCandidate(admin, other, 'SetSkills', { skills: [{ label: 'Java' }] });
  await merge(admin, one, other);
  await addCv(admin, one, { skills: ['Java', 'Cobol', 'Rust'] });

  expect((await read(admin, one, 'skills { label }')).skills).toEqual([
    { label: 'Java' },
    { label: 'Rust' },
  ]);
});
