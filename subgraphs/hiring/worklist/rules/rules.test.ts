import { beforeAll, expect, test } from '@jest/globals';
import { moveStage, reject } from '../../../../test/kit/applications.ts';
import { setChain, stepOf, submitVersion } from '../../../../test/kit/approvals.ts';
import { CHOICE, saveTemplate, started } from '../../../../test/kit/assessments.ts';
import { assignToJob } from '../../../../test/kit/assignments.ts';
import { apply } from '../../../../test/kit/intake.ts';
import { heldInterview, submitScorecard } from '../../../../test/kit/interviews.ts';
import { draftJob } from '../../../../test/kit/jobs.ts';
import {
  draftOffer,
  finalist,
  issueOf,
  makeLetter,
  offerDesk,
  submitOffer,
  termsOf,
  readOffer,
} from '../../../../test/kit/offers.ts';
import { closedTask, listTasks, raisedTask } from '../../../../test/kit/tasks.ts';
import { eventually, sharedWorkspace } from '../../../../test/kit/workspace.ts';

let workspace, desk, recruiter, approver;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  desk = await offerDesk(workspace);
  ({ recruiter, approver } = desk);
});

const doneBy = ({ id }) => ({ status: 'DONE', closedBy: { id } });
const about = ({ id }) => ({ applicationId: id });

const age = (application, days) =>
  workspace.sql(
    `update talent.application set stage_entered_at = now() - make_interval(days => $2) where id = $1`,
    [application.id, days],
  );

/** Delivers every event about an application again, in no set order, and waits for them. */
async function redeliver(application) {
  const jobs = `kind like 'update_tasks_on_%' and payload ->> 'applicationId' = $1`;
  await workspace.sql(
    `insert into platform.async_job (subgraph, kind, payload, max_attempts)
     select subgraph, kind, payload, 5 from platform.async_job where ${jobs} order by id desc`,
    [application.id],
  );
  const unfinished = `select from platform.async_job where ${jobs} and status <> 'SUCCEEDED'`;
  await eventually(async () => (await workspace.sql(unfinished, [application.id])).length === 0);
}

test('a scorecard’s task closes on submitting, and the decision passes to the hiring manager', async () => {
  const { job, application } = await finalist(desk, { name: 'Noor Haddad' });
  const [first, second, manager] = await Promise.all(
    ['interviewer', 'interviewer', 'hiring_manager'].map((role) => workspace.person(role)),
  );
  await assignToJob(recruiter, job, manager, 'hiring_manager');
  const interview = await heldInterview(recruiter, application, [first, second]);

  const task = await raisedTask(first, 'SCORECARD_DUE');
  expect(task).toMatchObject({
    title: 'Write the scorecard for Noor Haddad',
    path: `/interviews/${interview.id}`,
  });
  expect(
    await workspace.admin.refusal('taskReassign', { taskId: task.id, assigneeId: second.id }),
  ).toEqual(['task_not_transferable']);

  await submitScorecard(first, interview);
  expect(await closedTask(first, task)).toMatchObject(doneBy(first));
  expect(await listTasks(manager)).toEqual([]);

  await submitScorecard(second, interview);
  const decision = await raisedTask(manager, 'DECISION_DUE');
  await reject(recruiter, application);
  expect(await closedTask(manager, decision)).toMatchObject(doneBy(recruiter));

  const before = await listTasks(workspace.admin, about(application));
  await redeliver(application);
  expect(await listTasks(workspace.admin, about(application))).toEqual(before);
  expect(before).toHaveLength(3);
});

test('a task completed by hand is not raised again, and one no longer needed lapses', async () => {
  const { application } = await finalist(desk);
  const panel = await Promise.all([1, 2].map(() => workspace.person('interviewer')));
  const interview = await heldInterview(recruiter, application, panel);
  const [ticked, lapsing] = await Promise.all(panel.map((one) => raisedTask(one, 'SCORECARD_DUE')));

  await panel[0].mutate('taskComplete', { taskId: ticked.id });
  await redeliver(application);
  expect(await listTasks(panel[0])).toMatchObject([doneBy(panel[0])]);

  await recruiter.mutate('interviewSetStatus', {
    interviewId: interview.id,
    status: 'NO_SHOW',
  });
  expect(await closedTask(workspace.admin, lapsing)).toMatchObject({
    status: 'CANCELLED',
    closedBy: null,
  });
});

test('a job’s approvers get their tasks in turn', async () => {
  const department = await workspace.department();
  const heads = await Promise.all(
    [1, 2].map(() => workspace.person('department_head', { department })),
  );
  await setChain(workspace.admin, department, heads);
  const job = await draftJob(workspace.admin, department);
  const approval = await submitVersion(workspace.admin, job.currentVersion);

  const task = await raisedTask(heads[0], 'JOB_APPROVAL');
  expect(task.path).toBe(`/jobs/${job.id}/details?approval=${approval.id}`);
  expect(await listTasks(heads[1])).toEqual([]);

  await heads[0].mutate('jobVersionApprove', stepOf(approval));
  expect(await closedTask(heads[0], task)).toMatchObject(doneBy(heads[0]));
  await raisedTask(heads[1], 'JOB_APPROVAL');
});

test('an offer passes from task to task, and none of them tells its pay', async () => {
  const { application } = await finalist(desk);
  const offer = await draftOffer(recruiter, application);
  const [refused] = await submitOffer(recruiter, offer);

  const approve = await raisedTask(approver, 'OFFER_APPROVAL', about(application));
  await approver.mutate('offerReject', { ...refused, reason: '73519 is too much' });
  expect(await closedTask(approver, approve)).toMatchObject(doneBy(approver));

  const revise = await raisedTask(recruiter, 'OFFER_TO_REVISE', about(application));
  await recruiter.mutate('offerRevise', {
    offerId: offer.id,
    expectedVersion: (await readOffer(recruiter, offer)).version,
    terms: termsOf({ probationMonths: 6 }),
    changeReason: 'Longer probation',
  });
  expect(await closedTask(recruiter, revise)).toMatchObject(doneBy(recruiter));

  await approver.mutate('offerApprove', (await submitOffer(recruiter, offer))[0]);
  const issue = await raisedTask(recruiter, 'OFFER_TO_ISSUE', about(application));

  const panellist = await workspace.person('interviewer');
  await heldInterview(recruiter, application, [panellist]);
  expect(
    await recruiter.refusal('taskReassign', { taskId: issue.id, assigneeId: panellist.id }),
  ).toEqual(['assignee_lacks_access']);

  await makeLetter(recruiter, offer);
  await workspace.admin.mutate('offerIssue', await issueOf(recruiter, offer));
  expect(await closedTask(recruiter, issue)).toMatchObject(doneBy(workspace.admin));

  const words = await listTasks(workspace.admin, about(application), 'title note');
  expect(JSON.stringify(words)).not.toMatch(/73,?519/);
});

test('a stuck candidate is a task until someone moves them, and stays with whom it was given', async () => {
  const { application } = await finalist(desk);
  await moveStage(recruiter, application, 'screening');
  await age(application, 8);
  await redeliver(application);

  const task = await raisedTask(recruiter, 'CANDIDATE_STUCK', about(application));
  expect(task).toMatchObject({
    isOverdue: true,
    title: expect.stringMatching(/stuck in Screening$/),
  });

  await recruiter.mutate('taskReassign', { taskId: task.id, assigneeId: approver.id });
  await redeliver(application);
  expect(await listTasks(approver, { mine: true, ...about(application) })).toHaveLength(1);

  await moveStage(workspace.admin, application, 'assessment');
  expect(await closedTask(approver, task)).toMatchObject(doneBy(workspace.admin));
});

test('a stage has ten stuck tasks at a time, and ticking one off brings the next', async () => {
  const { job, application: newest } = await finalist(desk);
  const stuck = [newest];
  while (stuck.length < 11) stuck.push((await apply(recruiter, job)).application);
  for (const one of stuck) await moveStage(recruiter, one, 'screening');
  await workspace.sql(
    `update talent.application set stage_entered_at = now() - interval '8 days' * (1 + (id <> $2)::int)
     where job_id = $1`,
    [job.id, newest.id],
  );
  await redeliver(newest);

  const open = await listTasks(recruiter, { jobId: job.id, status: ['OPEN'] });
  expect(open).toHaveLength(10);
  expect(await listTasks(recruiter, about(newest))).toEqual([]);

  await recruiter.mutate('taskComplete', { taskId: open[0].id });
  await redeliver(newest);
  expect(await listTasks(recruiter, about(newest))).toMatchObject([{ rule: 'CANDIDATE_STUCK' }]);
  expect(await listTasks(recruiter, { jobId: job.id, status: ['OPEN'] })).toHaveLength(10);
});

test('applications that wait in the first stage are one task for their job', async () => {
  const { job, application: first } = await finalist(desk);
  const rest = [
    await finalist(desk, { job, name: 'Ben Okoro' }),
    await finalist(desk, { job, name: 'Cai Lin' }),
  ];
  for (const { application } of rest) await age(application, 6);
  await reject(recruiter, first);

  const task = await raisedTask(recruiter, 'APPLICATIONS_WAITING', { jobId: job.id });
  await reject(recruiter, rest[0].application);
  await redeliver(rest[0].application);
  expect(await listTasks(recruiter, { jobId: job.id })).toMatchObject([{ status: 'OPEN' }]);

  await moveStage(approver, rest[1].application, 'screening');
  expect(await closedTask(recruiter, task)).toMatchObject(doneBy(approver));
});

test('a submitted assessment is a task until someone grades it', async () => {
  const essay = { title: 'Design', prompt: 'How would you queue mail?', maxScore: 5 };
  const template = await saveTemplate(workspace.admin, { sections: [CHOICE, essay] });
  const { job } = await finalist(desk);
  const { token, application, assessment } = await started(workspace, { recruiter, job }, template);
  await workspace.stranger().mutate('publicAssessmentSubmit', { token });

  const task = await raisedTask(recruiter, 'ASSESSMENT_TO_GRADE', about(application));
  await approver.mutate('assessmentRecordResult', { assessmentId: assessment.id, rawScore: 6 });
  expect(await closedTask(recruiter, task)).toMatchObject(doneBy(approver));
});
