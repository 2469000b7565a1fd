import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, test } from '@jest/globals';
import { systemCaller } from './caller.ts';
import { deriveKeys } from './keys.ts';
import { remoteSubgraph } from './over-http.ts';

test('a service that dies halfway through its answer is unavailable', async () => {
  const server = createServer((request, response) => {
    request.resume().on('end', () => response.write('{"data":', () => response.destroy()));
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const address = `http://127.0.0.1:${server.address().port}`;
  const talent = remoteSubgraph([address], 'talent', deriveKeys('a secret for tests'.repeat(2)));
  const answer = talent.execute(systemCaller('worker'), { query: '{ __typename }' });

  await expect(answer.finally(() => server.close())).rejects.toMatchObject({
    type: 'dependency_unavailable',
  });
});
