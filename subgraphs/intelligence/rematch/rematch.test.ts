import { beforeAll, expect, test } from '@jest/globals';
import { editCandidate, recordConsent } from '../../../test/kit/candidates.ts';
import { loneCandidate, merge, reverse } from '../../../test/kit/duplicates.ts';
import { age } from '../../../test/kit/erasure.ts';
import { hiringDesk } from '../../../test/kit/hiring-desk.ts';
import { apply } from '../../../test/kit/intake.ts';
import { openJob } from '../../../test/kit/jobs.ts';
import { addMembers, createPool, readPool, rematch } from '../../../test/kit/pools.ts';
import { newVersion, upToDate } from '../../../test/kit/scoring.ts';
import { sharedWorkspace, unique } from '../../../test/kit/workspace.ts';

let workspace, admin;
beforeAll(async () => {
  workspace = await sharedWorkspace();
  admin = workspace.admin;
});

const FLORIST = { title: 'Florist', skills: ['Bouquets'], summary: 'Arranged flowers.' };
const MATCH = 'candidate { id } overall band explanation { matchedSkills sumOfContributions }';

const earlier = (person, { id }) =>
  person.query(`query ($id: ID!) { earlierCandidates(jobId: $id) { matches { ${MATCH} } } }`, {
    id,
  });
const resultsOf = (person, { id }) =>
  person.query(`query ($id: ID!) { rematch(id: $id) { matches { ${MATCH} } } }`, { id });
const idsOf = ({ matches }) => matches.map(({ candidate }) => candidate.id);

test('a job is offered the best whom the viewer may see, at the score that applying would give', async () => {
  const { department, recruiter, job: old } = await hiringDesk(workspace);
  const best = (await apply(recruiter, old, { title: 'Backend Engineer' })).candidate;
  const next = (await apply(recruiter, old, { skills: ['TypeScript'] })).candidate;
  await apply(recruiter, old, FLORIST);
  await loneCandidate(admin, { title: 'Backend Engineer' });

  const job = await openJob(recruiter, department);
  const found = await earlier(recruiter, job);
  expect(idsOf(found)).toEqual([best.id, next.id]);
  expect(found.matches[0].explanation.matchedSkills).toContain('TypeScript');

  const { application } = await recruiter.mutate(
    'applicationCreate',
    { candidateId: best.id, jobId: job.id },
    'application { id }',
  );
  expect((await upToDate(recruiter, application)).currentScore.overall).toBe(
    found.matches[0].overall,
  );
  expect(idsOf(await earlier(recruiter, job))).toEqual([next.id]);
  expect(await earlier((await hiringDesk(workspace)).recruiter, job)).toBeNull();
});

const ENDED = { effectiveAt: new Date(Date.now() - 9000), expiresAt: new Date(Date.now() - 1000) };

test.each([
  [
    'is not to be contacted',
    ({ candidate }) =>
      editCandidate(admin, candidate, 'SetStatus', { status: 'DO_NOT_CONTACT', reason: 'Asked' }),
  ],
  [
    'is on the do-not-contact list',
    ({ email }) => admin.mutate('suppressionAdd', { address: email }),
  ],
  [
    'has withdrawn consent',
    ({ candidate }) => recordConsent(admin, candidate, { isGranted: false }),
  ],
  ['has a consent that ran out', ({ candidate }) => recordConsent(admin, candidate, ENDED)],
  ['has been removed', ({ candidate }) => editCandidate(admin, candidate, 'Remove')],
  ['is due for erasure', ({ candidate }) => age(workspace, candidate, 25)],
  [
    'chose not to be scored',
    async ({ candidate, recruiter, department }) => {
      const { id: jobId } = await openJob(recruiter, department);
      await recruiter.mutate('applicationCreate', { candidateId: candidate.id, jobId });
      await workspace.sql(
        'update talent.application set declines_scoring = true where job_id = $1',
        [jobId],
      );
    },
  ],
])('someone who %s is not offered, nor shown by an earlier run', async (_, happen) => {
  const desk = await hiringDesk(workspace);
  const { recruiter, job } = desk;
  const email = `${unique('kept')}@example.test`;
  const [candidate, pool] = [
    await loneCandidate(recruiter, { email }),
    await createPool(recruiter),
  ];
  await addMembers(recruiter, pool, [candidate]);

  const run = await rematch(recruiter, pool, job);
  const shown = async () => [
    idsOf(await earlier(recruiter, job)),
    idsOf(await resultsOf(recruiter, run)),
  ];
  expect(await shown()).toEqual([[candidate.id], [candidate.id]]);

  await happen({ ...desk, candidate, email });
  expect(await shown()).toEqual([[], []]);
});

test('a run ranks a pool’s members, and each viewer gets only those whom they may see', async () => {
  const { recruiter, job } = await hiringDesk(workspace);
  const [weak, strong] = [await loneCandidate(recruiter, FLORIST), await loneCandidate(admin)];
  const pool = await createPool(admin, { isShared: true });
  await addMembers(admin, pool, [weak, strong]);

  const run = await rematch(admin, pool, job);
  expect(idsOf(await resultsOf(admin, run))).toEqual([strong.id, weak.id]);
  expect(idsOf(await resultsOf(recruiter, run))).toEqual([weak.id]);
  expect(idsOf(await resultsOf(admin, await rematch(admin, pool, job, { limit: 1 })))).toEqual([
    strong.id,
  ]);
  expect(await readPool(recruiter, pool, 'lastRematchAt')).toEqual({
    lastRematchAt: expect.any(String),
  });

  const { recruiter: outsider } = await hiringDesk(workspace);
  expect([
    await resultsOf(outsider, run),
    await readPool(outsider, pool, 'rematches { id }'),
  ]).toEqual([null, { rematches: [] }]);

  const made = await merge(admin, weak, strong);
  expect(idsOf(await resultsOf(admin, run))).toEqual([weak.id]);
  await reverse(admin, made);
  await admin.mutate('talentPoolRemoveMember', { talentPoolId: pool.id, candidateId: weak.id });
  expect(idsOf(await resultsOf(admin, run))).toEqual([strong.id]);
});

test('a run takes no other job’s version, and no configuration that has not passed the gate', async () => {
  const { job } = await hiringDesk(workspace);
  const input = { talentPoolId: (await createPool(admin)).id, jobId: job.id };
  const refusal = (pins) => admin.refusal('talentPoolRematch', { ...input, ...pins });
  const [other] = await workspace.sql('select id from hiring.job_version where job_id <> $1', [
    job.id,
  ]);

  expect(await refusal({ jobVersionId: other.id })).toEqual(['not_found']);
  expect(await refusal({ scoringConfigVersionId: (await newVersion(admin)).id })).toEqual([
    'version_not_activated',
  ]);
});
