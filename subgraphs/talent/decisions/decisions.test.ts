import { beforeAll, expect, test } from '@jest/globals';
import {
  moveStage,
  oneApplication,
  readApplication,
  reject,
} from '../../../test/kit/applications.ts';
import { jobEnd } from '../../../test/kit/async-jobs.ts';
import { sharedWorkspace } from '../../../test/kit/workspace.ts';

let workspace;
beforeAll(async () => {
  workspace = await sharedWorkspace();
});

/** A move that was accepted earlier, and whose job runs only now. */
async function moveLate({ recruiter, application, candidate }) {
  const input = {
    applicationIds: [application.id],
    toStageKey: 'screening',
    note: 'Fits well',
    seen: [{ id: application.id, stageKey: 'applied' }],
  };
  const [job] = await workspace.sql(
    `with decided as (
      insert into talent.pending_decision (decided_by_id, operation, permission, input, candidate_ids)
      values ($1, 'applicationBulkMoveStage', 'application.transition', $2, $3) returning id)
    insert into platform.async_job (subgraph, kind, max_attempts, payload, submitted_by_id)
    select 'talent', 'application_bulk_transition', 5, json_build_object('decisionId', id), $1 from decided
    returning id`,
    [recruiter.id, input, [candidate.id]],
  );
  return jobEnd(workspace.admin, job);
}

test.each([
  ['application_not_active', ({ recruiter, application }) => reject(recruiter, application)],
  [
    'permission_denied',
    ({ recruiter }) =>
      workspace.sql('update policy.role_assignment set valid_to = now() where user_id = $1', [
        recruiter.id,
      ]),
  ],
])(
  'a decision that is overtaken while it waits fails with %s, and is not kept',
  async (code, happen) => {
    const desk = await oneApplication(workspace);
    await happen(desk);

    expect(await moveLate(desk)).toEqual({ status: 'FAILED', error: { code } });
    expect((await readApplication(workspace.admin, desk.application)).stage.key).toBe('applied');
    expect(
      await workspace.sql('select from talent.pending_decision where decided_by_id = $1', [
        desk.recruiter.id,
      ]),
    ).toEqual([]);
  },
);

test('a bulk move that waited does not undo a move made meanwhile', async () => {
  const desk = await oneApplication(workspace);
  await moveStage(desk.recruiter, desk.application, 'interview');

  expect(await moveLate(desk)).toEqual({ status: 'FAILED', error: { code: 'stale_resource' } });
  expect((await readApplication(workspace.admin, desk.application)).stage.key).toBe('interview');
});
