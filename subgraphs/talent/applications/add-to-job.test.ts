import { beforeAll, expect, test } from '@jest/globals';
import { oneApplication, readApplication } from '../../../test/kit/applications.ts';
import { addCv, personOn } from '../../../test/kit/candidates.ts';
import { schedule } from '../../../test/kit/interviews.ts';
import { openJob } from '../../../test/kit/jobs.ts';
import { postJob } from '../../../test/kit/publications.ts';
import { sharedWorkspace } from '../../../test/kit/workspace.ts';

let workspace;
beforeAll(async () => {
  workspace = await sharedWorkspace();
});

const add = async ({ recruiter, candidate }, job, input) =>
  (
    await recruiter.mutate(
      'applicationCreate',
      { candidateId: candidate.id, jobId: job.id, ...input },
      'application { id }',
    )
  ).application;

test('someone who is added to a job brings their newest CV, and a later one does not replace it', async () => {
  const desk = await oneApplication(workspace);
  const { recruiter, department, candidate } = desk;
  const newest = await addCv(recruiter, candidate, { title: 'Architect' });
  const application = await add(desk, await openJob(recruiter, department));
  await addCv(recruiter, candidate, { title: 'Director' });

  expect(await readApplication(recruiter, application, 'cv { id }')).toEqual({
    cv: { id: newest.id },
  });
});

test('a posting is credited with applications to its own job alone', async () => {
  const desk = await oneApplication(workspace);
  const { recruiter, department, job, candidate, application, intake } = desk;
  const posting = await postJob(recruiter, job);
  await workspace.sql('select hiring.attribute_intake($1, $2, null)', [intake.id, posting.id]);
  const postingOf = async (one) =>
    (await readApplication(recruiter, one, 'publication { id applicationCount }')).publication;

  expect(await postingOf(await add(desk, await openJob(recruiter, department)))).toBeNull();
  expect(await postingOf(application)).toEqual({ id: posting.id, applicationCount: 1 });

  const other = await openJob(recruiter, department);
  const misnamed = { candidateId: candidate.id, jobId: other.id, publicationId: posting.id };
  expect(await recruiter.refusal('applicationCreate', misnamed)).toEqual(['not_found']);

  const { id } = await postJob(recruiter, other);
  expect(await postingOf(await add(desk, other, { publicationId: id }))).toEqual({
    id,
    applicationCount: 1,
  });
});

test('an application counts its interviews and offers, and says when the next interview is', async () => {
  const { recruiter, application } = await oneApplication(workspace);
  await schedule(recruiter, application, [recruiter]);

  const { interviews, ...figures } = await readApplication(
    recruiter,
    application,
    'interviews { startsAt } interviewCount offerCount nextInterviewAt',
  );
  expect(figures).toEqual({
    interviewCount: 1,
    offerCount: 0,
    nextInterviewAt: interviews[0].startsAt,
  });
});

test('an application names its arrival to those who may see it', async () => {
  const { recruiter, application, intake } = await oneApplication(workspace);
  const arrivalFor = async (person) =>
    (await readApplication(person, application, 'intake { id }')).intake;

  expect(await arrivalFor(recruiter)).toEqual({ id: intake.id });
  expect(await arrivalFor(await personOn(workspace, application))).toBeNull();
});
