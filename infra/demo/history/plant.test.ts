import { expect, test } from '@jest/globals';
import { sharedWorkspace, unique } from '../../../test/kit/workspace.ts';
import { mayPlantPast } from './plant.ts';

test('the past is left out for a database user who may only create roles', async () => {
  const workspace = await sharedWorkspace();
  const url = new URL(workspace.databaseUrl);
  url.username = url.password = unique('owner').replaceAll(/\W/g, '_');
  const role = `"${url.username}"`;

  await workspace.sql(`create role ${role} login createrole password '${url.password}'`);
  await workspace.sql(`grant connect on database "${url.pathname.slice(1)}" to ${role}`);

  expect(await mayPlantPast(url.href)).toBe(false);
  expect(await mayPlantPast(workspace.databaseUrl)).toBe(true);

  await workspace.sql(`grant set on parameter session_replication_role to ${role}`);
  expect(await mayPlantPast(url.href)).toBe(true);
});
