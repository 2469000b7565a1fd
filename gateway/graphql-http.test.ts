import { expect, test } from '@jest/globals';
import { serverAudits } from 'graphql-http';
import { sharedWorkspace } from '../test/kit/workspace.ts';

test('/graphql passes every MUST of the GraphQL over HTTP audit', async () => {
  const person = await (await sharedWorkspace()).person('recruiter');
  const audits = serverAudits({ url: `${person.url}/graphql`, fetchFn: person.request }).filter(
    ({ name }) => name.startsWith('MUST'),
  );

  const results = await Promise.all(audits.map(({ fn }) => fn()));

  expect(results.length).toBeGreaterThan(10);
  expect(
    results.filter(({ status }) => status !== 'ok').map(({ name, reason }) => `${name}: ${reason}`),
  ).toEqual([]);
});
