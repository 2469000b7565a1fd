import { once } from 'node:events';
import { createServer } from 'node:net';

/** A port of loopback that is free now. Another program may take it before it is used. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');

  const address = server.address();
  await once(server.close(), 'close');
  if (address === null || typeof address === 'string') throw new Error('No port was assigned');

  return address.port;
}
