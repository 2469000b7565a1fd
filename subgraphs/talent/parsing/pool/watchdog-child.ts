import { workerData } from 'node:worker_threads';
import { processorMilliseconds } from './processor-time.ts';

setInterval(() => {
  if (processorMilliseconds() > workerData.deadline[0]) process.kill(process.pid, 'SIGALRM');

  const isOrphan = process.ppid !== workerData.parent;
  if (isOrphan || process.memoryUsage.rss() > workerData.memoryBytes) {
    process.kill(process.pid, 'SIGKILL');
  }
}, 100);
