import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { jobEnd } from '../../../../test/kit/async-jobs.ts';
import { editCandidate } from '../../../../test/kit/candidates.ts';
import { hiringDesk } from '../../../../test/kit/hiring-desk.ts';
import { apply } from '../../../../test/kit/intake.ts';
import { ownWorkspace, unique } from '../../../../test/kit/workspace.ts';

// Thousands of candidates would slow every other test of a shared workspace.
let workspace, admin, recruiter, job;
beforeAll(async () => {
  workspace = await ownWorkspace();
  ({ admin } = workspace);
  ({ recruiter, job } = await hiringDesk(workspace));
});
afterAll(() => workspace.stop());

async function segmentOf(filter) {
  const input = { name: unique('Segment'), filter, isShared: true };
  return (await admin.mutate('segmentSave', input, 'segment { id }')).segment;
}

const run = (person, { id }) =>
  person.mutate(
    'segmentRun',
    { segmentId: id },
    'segmentRun { id candidateCount } asyncJob { id kind }',
  );

const readRun = (person, { id }) =>
  person.query('query ($id: ID!) { segmentRun(id: $id) { candidateCount } }', { id });

async function idsIn(person, { id }) {
  const text = 'query ($id: ID!) { segmentRunCandidates(segmentRunId: $id) { nodes { id } } }';
  return (await person.query(text, { id })).nodes.map((candidate) => candidate.id);
}

test('a run keeps whom its runner found then, for them alone, and until their next run or day', async () => {
  const elsewhere = await hiringDesk(workspace);
  const own = (await apply(recruiter, job)).candidate;
  const other = (await apply(elsewhere.recruiter, elsewhere.job)).candidate;
  for (const candidate of [own, other]) {
    await editCandidate(admin, candidate, 'SetTags', { tags: ['To call'] });
  }
  const segment = await segmentOf({ tags: ['To call'] });

  const first = await run(recruiter, segment);
  expect(first).toMatchObject({ segmentRun: { candidateCount: 1 }, asyncJob: null });

  await editCandidate(recruiter, own, 'SetTags', { tags: [] });
  expect(await idsIn(recruiter, first.segmentRun)).toEqual([own.id]);
  expect(await idsIn(admin, first.segmentRun)).toEqual([]);
  expect(await readRun(admin, first.segmentRun)).toBeNull();

  const second = await run(recruiter, segment);
  expect(await readRun(recruiter, first.segmentRun)).toBeNull();
  expect(await readRun(recruiter, second.segmentRun)).toEqual({ candidateCount: 0 });

  await workspace.sql(`update talent.segment_run set created_at = now() - interval '25 hours'`);
  expect(await readRun(recruiter, second.segmentRun)).toBeNull();
});

test('a run gives a job handle from the 5,001st candidate on', async () => {
  const { candidate } = await apply(recruiter, job);
  const plant = (count) =>
    workspace.sql(`
      set session_replication_role = replica;
      insert into talent.candidate (
        display_name, full_name_original, country_code, origins, created_from_intake_id)
      select 'Jon', 'Jon', 'IS', '{}', created_from_intake_id
      from talent.candidate, generate_series(1, ${count}) where id = '${candidate.id}'`);
  const segment = await segmentOf({ countryCode: 'IS' });

  await plant(5000);
  expect(await run(admin, segment)).toMatchObject({
    segmentRun: { candidateCount: 5000 },
    asyncJob: null,
  });

  await plant(1);
  const { segmentRun, asyncJob } = await run(admin, segment);
  expect(asyncJob.kind).toBe('segment_run');
  expect((await jobEnd(admin, asyncJob)).status).toBe('SUCCEEDED');
  expect(await readRun(admin, segmentRun)).toEqual({ candidateCount: 5001 });
  expect(await idsIn(admin, segmentRun)).toHaveLength(25);

  // A handle would tell of those whom the runner may not see.
  expect((await run(recruiter, segment)).asyncJob).toBeNull();
});
