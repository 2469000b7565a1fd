import { Worker } from 'node:worker_threads';
import { LIMITS } from '../limits.ts';
import { processorMilliseconds } from './processor-time.ts';

type Answer = (bytes: Uint8Array, extendTime: (milliseconds: number) => void) => Promise<object>;

/** Makes this process a child of a pool, which answers each file that it is sent. */
export function serveParent(answer: Answer): void {
  const [parent, millisecondsPerFile = 0] = process.argv.slice(2).map(Number);
  const deadline = new Float64Array(new SharedArrayBuffer(8)).fill(Infinity);
  const allow = (milliseconds: number) => deadline.fill(processorMilliseconds() + milliseconds);

  // A file can keep this thread busy for ever, so another one watches time, memory and the parent.
  new Worker(new URL('watchdog-child.js', import.meta.url), {
    workerData: { parent, deadline, memoryBytes: LIMITS.memoryBytes },
  }).unref();

  process.on('disconnect', () => process.exit());

  process.on('message', async (bytes: Uint8Array) => {
    allow(millisecondsPerFile);
    const result = await answer(bytes, (moreMilliseconds) => {
      allow(moreMilliseconds);
      process.send?.({ moreMilliseconds });
    });
    allow(Infinity);

    // Memory that pictures leave behind must not be blamed on the next file.
    process.send?.({ ...result, isSpent: process.memoryUsage.rss() > LIMITS.memoryBytes / 3 });
  });
}
