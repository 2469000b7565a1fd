import { beforeAll, expect, test } from '@jest/globals';
import {
  changeOf,
  listApplications,
  moveStage,
  oneApplication,
  readApplication,
} from '../../../test/kit/applications.ts';
import { apply } from '../../../test/kit/intake.ts';
import { openJob } from '../../../test/kit/jobs.ts';
import { sharedWorkspace } from '../../../test/kit/workspace.ts';

const FITTING = { skills: ['TypeScript', 'PostgreSQL'] };
const UNFITTING = { title: 'Baker', skills: ['Sourdough', 'Pastry'] };
let workspace;

beforeAll(async () => {
  workspace = await sharedWorkspace();
});

const seatOnPanel = (person, application) =>
  workspace.admin.mutate('roleAssign', {
    userId: person.id,
    roleKey: 'interviewer',
    scopeType: 'JOB_APPLICATION',
    scopeId: application.id,
  });

/** A strong application and then a weak one, so that the newest is not the best. */
async function strongAndWeak() {
  const first = await oneApplication(workspace, FITTING);
  const second = await apply(first.recruiter, first.job, UNFITTING);
  return { ...first, strong: first.application, weak: second.application };
}

const idsOf = (rows) => rows.map(({ id }) => id);

test('an interviewer sees their own candidate, without notes, other applications or other people', async () => {
  const { recruiter, department, job, candidate, application } = await oneApplication(workspace);
  const other = await apply(recruiter, job);
  await recruiter.mutate('applicationCreate', {
    candidateId: candidate.id,
    jobId: (await openJob(recruiter, department)).id,
  });
  await moveStage(recruiter, application, 'interview', { note: 'Wants far too much pay' });
  const interviewer = await workspace.person(null);
  await seatOnPanel(interviewer, application);

  const seen = await readApplication(
    interviewer,
    application,
    `sourceNote restrictedFields nextStatuses { key }
    allowedTransitions { isAllowed } stageHistory { reason }
    job { applicationCounts { total } } candidate { applications { id } }`,
  );
  expect(seen).toEqual({
    restrictedFields: expect.arrayContaining(['sourceNote', 'statusReason', 'expectedSalary']),
    nextStatuses: [],
    allowedTransitions: Array.from({ length: 5 }, () => ({ isAllowed: false })),
    stageHistory: [{}, {}],
    job: { applicationCounts: { total: 1 } },
    candidate: { applications: [{ id: application.id }] },
  });
  expect(await readApplication(interviewer, other.application)).toBeNull();
  expect(idsOf(await listApplications(interviewer, {}))).toEqual([application.id]);
});

test('a seat on a panel gives a recruiter from elsewhere no power there, and no way to unlock the profile', async () => {
  const { candidate, application } = await oneApplication(workspace);
  const { recruiter: outsider, job: ownJob } = await oneApplication(workspace);
  const move = await changeOf(workspace.admin, application, { toStageKey: 'screening' });
  expect(await outsider.refusal('applicationMoveStage', move)).toEqual(['not_found']);

  await seatOnPanel(outsider, application);
  expect(await outsider.refusal('applicationMoveStage', move)).toEqual(['permission_denied']);
  expect(
    await outsider.refusal('applicationCreate', { candidateId: candidate.id, jobId: ownJob.id }),
  ).toEqual(['permission_denied']);
});

test('the ranked list puts the best first, and filters by score', async () => {
  const { recruiter, job, strong, weak } = await strongAndWeak();
  const list = async (variables) => idsOf(await listApplications(recruiter, variables));

  expect(await list({ filter: { jobId: job.id }, sort: 'SCORE_DESC' })).toEqual([
    strong.id,
    weak.id,
  ]);
  expect(await list({ filter: { jobId: job.id, scoreMin: 50 } })).toEqual([strong.id]);
  expect(await list({ filter: { jobId: job.id, scoreBand: ['WEAK'] } })).toEqual([weak.id]);
  expect(await list({ q: weak.referenceCode.toLowerCase() })).toEqual([weak.id]);
});

test('a withheld score cannot be inferred by sort or filter', async () => {
  const { job, strong, weak } = await strongAndWeak();
  const interviewer = await workspace.person(null);
  const outsider = await workspace.person('recruiter', {
    department: await workspace.department(),
  });
  for (const person of [interviewer, outsider]) {
    for (const application of [strong, weak]) await seatOnPanel(person, application);
  }

  for (const variables of [
    { sort: 'SCORE_DESC' },
    { filter: { scoreMin: 0 } },
    { filter: { scoreBand: ['WEAK'] } },
  ]) {
    await expect(listApplications(interviewer, variables)).rejects.toMatchObject({
      code: 'permission_denied',
    });
  }
  for (const filter of [{}, { jobId: job.id }]) {
    expect(idsOf(await listApplications(outsider, { filter, sort: 'SCORE_DESC' }))).toEqual([
      weak.id,
      strong.id,
    ]);
    expect(await listApplications(outsider, { filter: { ...filter, scoreMax: 100 } })).toEqual([]);
    expect(
      await listApplications(outsider, { filter: { ...filter, scoreBand: ['WEAK'] } }),
    ).toEqual([]);
  }
});

test('the ranked list of a job out of scope is empty, and a removed application is not ranked', async () => {
  const { recruiter, job, strong, weak } = await strongAndWeak();
  const outsider = await workspace.person('recruiter', {
    department: await workspace.department(),
  });
  const ranked = { filter: { jobId: job.id }, sort: 'SCORE_DESC' };
  expect(await listApplications(outsider, ranked)).toEqual([]);

  await workspace.admin.mutate('applicationRemove', await changeOf(recruiter, strong));
  expect(idsOf(await listApplications(recruiter, ranked))).toEqual([weak.id]);
});
