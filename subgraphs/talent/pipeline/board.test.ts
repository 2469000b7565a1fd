import { beforeAll, expect, test } from '@jest/globals';
import { moveStage, oneApplication, reject } from '../../../test/kit/applications.ts';
import { personOn } from '../../../test/kit/candidates.ts';
import { hiringDesk } from '../../../test/kit/hiring-desk.ts';
import { apply } from '../../../test/kit/intake.ts';
import { sharedWorkspace } from '../../../test/kit/workspace.ts';

let workspace, recruiter, job, moved, waiting;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  ({ recruiter, job, application: moved } = await oneApplication(workspace));
  const another = async () => (await apply(recruiter, job)).application;

  await moveStage(recruiter, moved, 'screening');
  await reject(recruiter, await another());
  waiting = [await another(), await another()];
});

const boardOf = (person) =>
  person.query(`{ board(jobId: "${job.id}", first: 1) { total sort columns {
    count applications { nodes { id } pageInfo { hasNextPage endCursor } } } } }`);

test('each column brings its first cards, and its cursor leads on in the list', async () => {
  const { total, sort, columns } = await boardOf(recruiter);
  const [applied, screening] = columns.map(({ applications }) => applications);
  const rest = await recruiter.query(
    `query ($after: String) { applications(sort: ${sort}, after: $after,
      filter: { jobId: "${job.id}", stage: ["applied"], status: ["active", "on_hold", "hired"] }) { nodes { id } } }`,
    { after: applied.pageInfo.endCursor },
  );

  expect({ total, sort }).toEqual({ total: 4, sort: 'SCORE_DESC' });
  expect(columns.map(({ count }) => count)).toEqual([2, 1, 0, 0, 0, 0]);
  expect(screening.nodes).toEqual([{ id: moved.id }]);
  expect(applied.pageInfo.hasNextPage).toBe(true);
  expect([...applied.nodes, ...rest.nodes].map(({ id }) => id).toSorted()).toEqual(
    waiting.map(({ id }) => id).toSorted(),
  );
});

test('a card names its own recruiter, or else the job’s', async () => {
  const { recruiter: lead, job: other, department, application } = await oneApplication(workspace);
  const { application: second } = await apply(lead, other);
  const colleague = await workspace.person('recruiter', { department });
  await workspace.admin.mutate('applicationAssign', {
    applicationId: second.id,
    userId: colleague.id,
    roleKey: 'primary_recruiter',
  });

  const { columns } = await lead.query(
    `{ board(jobId: "${other.id}") { columns { applications { nodes { id recruiterName } } } } }`,
  );
  const nameOf = async ({ id }) =>
    (await workspace.admin.query(`{ user(id: "${id}") { displayName } }`)).displayName;
  expect(columns[0].applications.nodes).toEqual(
    expect.arrayContaining([
      { id: application.id, recruiterName: await nameOf(lead) },
      { id: second.id, recruiterName: await nameOf(colleague) },
    ]),
  );
});

test('an interviewer’s board holds only their own candidate, in no order of score', async () => {
  const { total, sort, columns } = await boardOf(await personOn(workspace, moved));

  expect({ total, sort }).toEqual({ total: 1, sort: 'APPLIED_DESC' });
  expect(columns.flatMap(({ applications }) => applications.nodes)).toEqual([{ id: moved.id }]);
});

test('another department’s recruiter finds no board', async () => {
  expect(await boardOf((await hiringDesk(workspace)).recruiter)).toBeNull();
});
