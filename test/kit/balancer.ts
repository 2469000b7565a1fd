import { once } from 'node:events';
import { Agent, createServer, request } from 'node:http';
import { pipeline } from 'node:stream';

const LINGER_MS = 2000;

/** Hands each request to the next of these loopback ports, unchanged. Gives the way to stop it. */
export async function startBalancer(port, targets) {
  // An idle connection is dropped here before a server would drop it under a request.
  const agent = new Agent({ keepAlive: true, timeout: 30_000 });
  let turn = 0;

  // A session's subscriptions stay together, since each gateway counts its own against their limit.
  const turnOf = ({ url, headers: { cookie = '' } }) =>
    url === '/graphql/stream' ? Buffer.from(cookie).reduce((sum, byte) => sum + byte, 0) : turn++;

  const server = createServer({ keepAliveTimeout: 72_000 }, (incoming, reply) => {
    const { method, url: path, rawHeaders: headers } = incoming;
    const target = { host: '127.0.0.1', port: targets[turnOf(incoming) % targets.length] };
    const outgoing = request({ ...target, agent, method, path, headers });

    outgoing.on('error', () => reply.headersSent || reply.destroy());
    outgoing.on('response', (answer) => {
      reply.writeHead(answer.statusCode, answer.rawHeaders).flushHeaders();
      pipeline(answer, reply, () => {});
    });
    outgoing.flushHeaders();
    incoming.pipe(outgoing);

    // A refusal can come before the body has ended. The rest is dropped, as a gateway drops it.
    reply.on('close', () => {
      if (!reply.writableFinished || !outgoing.writableFinished) outgoing.destroy();
      incoming.unpipe().resume();
      if (!incoming.complete)
        setTimeout(() => incoming.complete || incoming.socket.destroy(), LINGER_MS).unref();
    });
  });
  await once(server.listen(port, '127.0.0.1').unref(), 'listening');

  return () => {
    server.close().closeAllConnections();
    agent.destroy();
  };
}
