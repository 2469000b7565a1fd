import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test } from '@jest/globals';
import { openJob } from '../kit/jobs.ts';
import { giveRole, grantOf } from '../kit/roles.ts';
import { runSql } from '../kit/server.ts';
import { eventually, ownWorkspace } from '../kit/workspace.ts';
import { hostedDatabase, newFolder, talentflow } from './fixtures/operator.ts';

let workspace;
afterAll(() => workspace?.stop());

test('a restore ends again the access that was ended since, but for the last administrator’s', async () => {
  workspace = await ownWorkspace();
  const { admin, founder, environment, dataFolder } = workspace;
  const ledger = join(dataFolder, 'erasures.jsonl');
  const noted = (count) =>
    eventually(() => readFileSync(ledger, 'utf8').match(/endedId/g)?.length === count);

  const leaver = await workspace.person('recruiter');
  const returner = await workspace.person('executive');
  const role = await giveRole(admin, returner, 'hr_admin');
  const grant = grantOf(returner, await openJob(admin, await workspace.department()));
  const { accessGrants } = await admin.mutate('accessGrantCreate', grant, 'accessGrants { id }');
  await admin.mutate('userDeactivate', { userId: returner.id });
  await admin.mutate('userReactivate', { userId: returner.id });
  await noted(1);

  const backup = newFolder();
  expect(await talentflow(environment, 'backup', backup)).toMatchObject({ code: 0 });

  const successor = await workspace.person('admin');
  const { user: first } = await founder.query('{ viewer { user { id } } }');
  await admin.mutate('roleRevoke', { roleAssignmentId: role.id });
  await admin.mutate('accessGrantRevoke', { accessGrantId: accessGrants[0].id });
  await admin.mutate('userDeactivate', { userId: leaver.id });
  await admin.mutate('userDeactivate', { userId: first.id });
  await noted(5);
  await successor.mutate('userDeactivate', { userId: admin.id, handOverToId: successor.id });
  await noted(6);
  await workspace.stop();

  const restored = {
    TALENTFLOW_DATA: newFolder(),
    DATABASE_URL: await hostedDatabase(),
    NATS_URL: environment.NATS_URL,
  };
  expect(await talentflow(restored, 'restore', backup, '--ledger', ledger)).toEqual({
    code: 0,
    output: expect.stringContaining('ended again: 4.\nThe last administrator was kept'),
  });

  expect(
    await runSql(
      restored.DATABASE_URL,
      `select user_id, role_key from policy.held_role where origin <> 'JOB_ASSIGNMENT' order by role_key`,
    ),
  ).toEqual([
    { user_id: admin.id, role_key: 'admin' },
    { user_id: returner.id, role_key: 'executive' },
  ]);
}, 200_000);
