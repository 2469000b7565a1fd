// The provider turns on async hooks, which would slow every promise on the server's own thread.
import { parentPort, workerData } from 'node:worker_threads';
import { startLoopbackProvider } from './loopback-provider.ts';

const { issuer } = await startLoopbackProvider(workerData, (hint) =>
  hint.endsWith('@demo.test') ? { sub: hint, email: hint, email_verified: true } : null,
);
parentPort?.postMessage(issuer);
