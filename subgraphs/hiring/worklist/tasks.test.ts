import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from '@jest/globals';
import { oneApplication, readApplication } from '../../../test/kit/applications.ts';
import { daysFromNow } from '../../../test/kit/assignments.ts';
import { ask } from '../../../test/kit/assistant.ts';
import { schedule } from '../../../test/kit/interviews.ts';
import { notified } from '../../../test/kit/notifications.ts';
import { createTask, listTasks, readTask } from '../../../test/kit/tasks.ts';
import { eventually, sharedWorkspace } from '../../../test/kit/workspace.ts';

let workspace, department, recruiter, application, colleague;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  ({ department, recruiter, application } = await oneApplication(workspace));
  colleague = await workspace.person('recruiter', { department });
});

const versionOf = async ({ id }) =>
  (await workspace.admin.query('query ($id: ID!) { user(id: $id) { version } }', { id })).version;

const setManager = async (person, manager) =>
  workspace.admin.mutate('userUpdate', {
    userId: person.id,
    managerId: manager.id,
    expectedVersion: await versionOf(person),
  });

test('a task is completed once, by a named person, and changes nothing else', async () => {
  const task = await createTask(recruiter, { applicationId: application.id });
  const before = await readApplication(recruiter, application);

  const complete = () => recruiter.refusal('taskComplete', { taskId: task.id });
  expect((await Promise.all([complete(), complete()])).flat()).toEqual(['task_closed']);

  expect(await readTask(recruiter, task)).toMatchObject({
    status: 'DONE',
    closedBy: { id: recruiter.id },
    path: `/applications/${application.id}`,
  });
  expect(await readApplication(recruiter, application)).toEqual(before);
});

test('lists, counts and the calendar follow due times', async () => {
  const person = await workspace.person('hiring_manager');
  for (const [title, days] of [['None'], ['Soon', 2], ['Late', -1]]) {
    await createTask(person, { title, dueAt: days && daysFromNow(days) });
  }
  const titles = async (filter) => (await listTasks(person, filter)).map(({ title }) => title);

  expect(await titles({ assigneeId: person.id })).toEqual(['Late', 'Soon', 'None']);
  expect(await titles({ dueBefore: daysFromNow(0) })).toEqual(['Late']);
  expect(await titles({ origin: 'RULE' })).toEqual([]);
  expect(await person.query('{ taskCounts { open overdue } }')).toEqual({ open: 3, overdue: 1 });

  const week =
    'query ($from: DateTime!, $to: DateTime!) { calendar(from: $from, to: $to) { tasks { title } } }';
  expect(await person.query(week, { from: daysFromNow(0), to: daysFromNow(7) })).toEqual({
    tasks: [{ title: 'Soon' }],
  });
});

test('a task shows to its assignee, its author and the assignee’s manager, not to a peer', async () => {
  const [assignee, manager] = await Promise.all([
    workspace.person('recruiter', { department }),
    workspace.person('department_head', { department }),
  ]);
  await setManager(assignee, manager);
  const task = await createTask(recruiter, {
    applicationId: application.id,
    assigneeId: assignee.id,
  });

  for (const person of [assignee, recruiter, manager]) {
    expect(await readTask(person, task)).toMatchObject({ id: task.id });
  }
  expect(await readTask(colleague, task)).toBeNull();
  expect(await colleague.refusal('taskComplete', { taskId: task.id })).toEqual(['not_found']);
  expect((await notified(assignee, 'task_assigned')).text).toBe('Rita Recruiter gave you a task');
});

test('a manager sees no task about a candidate whom they only interview, or cannot see', async () => {
  const [assignee, manager] = await Promise.all([
    workspace.person('recruiter', { department }),
    workspace.person('interviewer'),
  ]);
  await setManager(assignee, manager);
  await createTask(assignee, { applicationId: application.id, title: 'Asks for 90,000' });
  const plain = await createTask(assignee);

  expect(await listTasks(manager)).toEqual([plain]);
  await schedule(recruiter, application, [manager]);
  expect(await listTasks(manager)).toEqual([plain]);
  expect(await manager.refusal('taskComplete', { taskId: plain.id })).toEqual([
    'permission_denied',
  ]);
});

test('a task goes only to an active colleague who can see its subject', async () => {
  const outsider = await workspace.person('recruiter', {
    department: await workspace.department(),
  });
  const about = { title: 'Call', applicationId: application.id };
  const { id: taskId } = await createTask(recruiter, about);
  const giveTo = (assigneeId) => recruiter.refusal('taskReassign', { taskId, assigneeId });

  expect(await outsider.refusal('taskCreate', about)).toEqual(['not_found']);
  expect(
    await recruiter.refusal('taskCreate', { ...about, title: ' ', assigneeId: outsider.id }),
  ).toEqual(['required', 'assignee_lacks_access']);
  expect(await giveTo(outsider.id)).toEqual(['assignee_lacks_access']);
  expect(await giveTo('nobody')).toEqual(['not_found']);
  expect(await giveTo(colleague.id)).toEqual([]);
  expect(await listTasks(colleague, { mine: true })).toMatchObject([{ id: taskId }]);
});

test('an interviewer completes their own tasks, and neither creates nor reassigns', async () => {
  const interviewer = await workspace.person('interviewer');
  const { id: taskId } = await createTask(recruiter, { assigneeId: interviewer.id });

  expect(await interviewer.refusal('taskCreate', { title: 'Mine' })).toEqual(['permission_denied']);
  expect(await interviewer.refusal('taskReassign', { taskId, assigneeId: recruiter.id })).toEqual([
    'permission_denied',
  ]);
  expect(await interviewer.refusal('taskComplete', { taskId })).toEqual([]);
});

test('making a task for a colleague takes the permission to reassign', async () => {
  const officer = await workspace.person('compliance');
  const input = { title: 'Check consent', assigneeId: recruiter.id };

  expect(await officer.refusal('taskCreate', input)).toEqual(['permission_denied']);
  expect(await listTasks(officer)).toEqual([]);
});

test('a task cannot be badged with a run that suggested none', async () => {
  const { aiRunId } = await ask(recruiter, 'Which scorecards do I owe?');

  for (const id of [aiRunId, randomUUID()]) {
    const suggestion = { aiRunId: id, rationale: 'No reply in nine days.' };
    const input = { title: 'Call', applicationId: application.id, suggestion };
    expect(await recruiter.refusal('taskCreate', input)).toEqual(['not_found']);
  }
});

test('a leaver’s tasks return to whoever asked for them', async () => {
  const leaver = await workspace.person('recruiter', { department });
  const task = await createTask(recruiter, { assigneeId: leaver.id });

  const input = { userId: leaver.id, reason: 'Left' };
  await workspace.admin.mutate('userDeactivate', input);

  await eventually(async () => (await readTask(recruiter, task)).assignee.id === recruiter.id);
  expect(await readTask(recruiter, task)).toMatchObject({ status: 'OPEN' });
});
