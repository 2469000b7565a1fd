import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { loneCandidate } from '../kit/duplicates.ts';
import { ownWorkspace } from '../kit/workspace.ts';
import { newFolder, talentflow } from './fixtures/operator.ts';

let workspace;

beforeAll(async () => {
  workspace = await ownWorkspace();
  await loneCandidate(workspace.admin);
  await workspace.stop();
});
afterAll(() => workspace.stop());

test('a backup says which files the store has lost', async () => {
  const [{ id }] = await workspace.sql(`
    update platform.file set created_at = now() - interval '1 hour'
    where id = (select file_id from talent.document limit 1) returning id`);
  writeFileSync(join(workspace.dataFolder, 'files', id.slice(-2), id), 'Rotted');

  expect(await talentflow(workspace.environment, 'backup', newFolder())).toMatchObject({
    code: 2,
    output: expect.stringContaining(`1, such as ${id}.`),
  });
});

test('a workspace whose restore broke off is not served', async () => {
  const mark = join(workspace.dataFolder, 'restoring');
  writeFileSync(mark, '');

  await expect(workspace.start()).rejects.toThrow('has not finished');
  rmSync(mark);
});

test('an older program neither serves nor backs up newer data', async () => {
  await workspace.sql(`insert into talentflow_migration values ('9999-next.sql', 'unknown')`);
  const refusal = 'written by a newer or different TalentFlow (9999-next.sql)';

  await expect(workspace.start()).rejects.toThrow(refusal);
  const folder = join(newFolder(), 'new');
  expect((await talentflow(workspace.environment, 'backup', folder)).output).toContain(refusal);
  expect(existsSync(folder)).toBe(false);
});
