import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { pipeline } from 'node:stream';

/** A way to one of the suite's servers that a test can cut, while other tests keep theirs. */
export async function startRelay(serverUrl) {
  const far = new URL(serverUrl);
  const sockets = new Set();

  const server = createServer((socket) => {
    sockets.add(socket);
    pipeline(socket, connect(far.port, far.hostname), socket, () => sockets.delete(socket));
  });
  const listen = (port) => once(server.listen(port, '127.0.0.1').unref(), 'listening');
  await listen(0);
  const { port } = server.address();

  return {
    port,
    url: Object.assign(new URL(serverUrl), { port }).href,
    cut() {
      server.close();
      for (const socket of sockets) socket.destroy();
    },
    restore: () => listen(port),
  };
}
