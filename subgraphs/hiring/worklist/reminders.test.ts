// One workspace is set up, its clock moved and its routines run; each test reads what was mailed.
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { reject } from '../../../test/kit/applications.ts';
import { daysFromNow } from '../../../test/kit/assignments.ts';
import { runRoutines } from '../../../test/kit/async-jobs.ts';
import { moveInterview, schedule, submitScorecard } from '../../../test/kit/interviews.ts';
import { linkIn, startMailServer } from '../../../test/kit/mail.ts';
import { notificationsOf, notified } from '../../../test/kit/notifications.ts';
import { draftOffer, finalist, offerDesk, submitOffer } from '../../../test/kit/offers.ts';
import { createTask, raisedTask } from '../../../test/kit/tasks.ts';
import { eventually, ownWorkspace } from '../../../test/kit/workspace.ts';

let workspace, smtp, desk, waiting, decided, ended, late, given, tomorrow, dropped, task;

async function submittedOffer() {
  const { application } = await finalist(desk);
  const [step] = await submitOffer(desk.recruiter, await draftOffer(desk.recruiter, application));
  return { application, step };
}

/** Booked three days ago, to start in so many hours. */
async function interviewIn(hours) {
  const made = await finalist(desk);
  const panellist = await workspace.person('interviewer');
  const interview = await schedule(desk.recruiter, made.application, [panellist], {
    inviteCandidate: true,
  });
  await smtp.mailTo(made.email);
  await moveInterview(workspace, interview, hours);
  return { ...made, panellist, interview };
}

async function runAndDrain() {
  await runRoutines(workspace);
  const due = `select from platform.async_job where finished_at is null and run_at <= now()`;
  await eventually(async () => (await workspace.sql(due)).length === 0);
}

const mailed = ({ email }, subject) =>
  smtp.received.filter((mail) => mail.recipients.includes(email) && subject.test(mail.subject));

beforeAll(async () => {
  [workspace, smtp] = await Promise.all([ownWorkspace(), startMailServer()]);
  await smtp.serve(workspace);
  desk = await offerDesk(workspace);

  [waiting, decided] = [await submittedOffer(), await submittedOffer()];
  [ended, late, given, tomorrow, dropped] = await Promise.all(
    [-2, -30, 30, 20, 40].map(interviewIn),
  );
  task = await createTask(desk.recruiter, { dueAt: daysFromNow(-1) });

  await desk.approver.mutate('offerApprove', decided.step);
  await reject(desk.recruiter, dropped.application);
  await moveInterview(workspace, dropped.interview, 20);
  await moveInterview(workspace, given.interview, -0.5);
  await submitScorecard(given.panellist, given.interview);
  await moveInterview(workspace, given.interview, -30);
  await workspace.sql(`update hiring.approval set created_at = now() - interval '3 days'`);

  await runAndDrain();
  await runAndDrain();
}, 300_000);

afterAll(async () => {
  await workspace?.stop();
  await smtp?.stop();
});

test('an approver is reminded once, of the offer that still waits, by a link to it', async () => {
  await smtp.mailTo(desk.approver.email, /still waits/);

  expect(mailed(desk.approver, /still waits/).map(linkIn)).toEqual([
    `${workspace.url}/applications/${waiting.application.id}/offer`,
  ]);
});

test('the end of an interview brings one mail and one task, with nobody’s help', async () => {
  const link = linkIn(await smtp.mailTo(ended.panellist.email, /is due/));

  expect(link).toBe(`${workspace.url}/interviews/${ended.interview.id}`);
  expect(mailed(ended.panellist, /due/)).toHaveLength(1);
  expect((await raisedTask(ended.panellist, 'SCORECARD_DUE')).isOverdue).toBe(false);
});

test('an overdue scorecard has its own reminder, which its task does not double', async () => {
  await smtp.mailTo(late.panellist.email, /overdue/);

  expect((await raisedTask(late.panellist, 'SCORECARD_DUE')).isOverdue).toBe(true);
  expect(mailed(late.panellist, /due/)).toHaveLength(1);
  expect(await notificationsOf(late.panellist, 'task_overdue')).toEqual([]);
  expect(mailed(given.panellist, /due/)).toEqual([]);
});

test('a candidate is reminded once, the day before, unless their application has ended', async () => {
  const mail = await smtp.mailTo(tomorrow.email, /^Reminder/);

  expect(mail.text).toContain(`${workspace.url}/interview#`);
  expect([tomorrow, dropped, ended].map((one) => mailed(one, /^Reminder/).length)).toEqual([
    1, 0, 0,
  ]);
});

test('a reminder whose task is done before it goes is not mailed', async () => {
  await notified(desk.recruiter, 'task_overdue');
  await desk.recruiter.mutate('taskComplete', { taskId: task.id });

  const hastened = await workspace.sql(
    `update platform.async_job set run_at = now()
     where kind = 'mail_notification' and status = 'QUEUED' returning id`,
  );
  const unfinished = 'select from platform.async_job where id = any($1) and finished_at is null';
  const ids = hastened.map(({ id }) => id);
  await eventually(async () => (await workspace.sql(unfinished, [ids])).length === 0);

  expect(ids).not.toEqual([]);
  expect(mailed(desk.recruiter, /overdue/)).toEqual([]);
});
