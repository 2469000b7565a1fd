// Faults that end a process of the product without warning.
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@jest/globals';
import { patiently } from './patience.ts';

const RUNNING = `select id, kind, attempts from platform.async_job
  where status = 'RUNNING' and kind like $1`;

/** Most jobs take milliseconds, so the workers are held still for each look. */
async function holdDuringJob(site, workers, kind) {
  await site.signal(workers, 'SIGSTOP');
  try {
    // A commit that was on its way gets the time to arrive.
    if ((await site.sql(RUNNING, [kind])).length > 0) await sleep(300);

    const running = await site.sql(RUNNING, [kind]);
    if (running.length > 0) return site.sql(RUNNING, ['%']);
  } catch (error) {
    await site.signal(workers, 'SIGCONT');
    throw error;
  }
  await site.signal(workers, 'SIGCONT');
  return null;
}

/** Kills the processes while a job of this kind runs, and waits until it has been done over. */
async function killDuringJob(site, { kind = '%', victims, thenStart = victims }) {
  const workers = site.workers.filter((name) => victims.includes(name));
  const caught = await patiently(() => holdDuringJob(site, workers, kind));
  await site.stop(victims, 'SIGKILL');
  await site.start(thenStart);

  const ended = await patiently(async () => {
    const jobs = await site.sql('select * from platform.async_job where id = any($1)', [
      caught.map(({ id }) => id),
    ]);
    return jobs.every((job) => job.finished_at) && jobs;
  });
  const cutShort = caught.filter(({ id, attempts }) =>
    ended.some((job) => job.id === id && job.attempts > attempts),
  );
  site.interrupted.push(...cutShort.map((job) => job.kind));
  expect(ended.filter(({ status }) => !['SUCCEEDED', 'PARTIAL'].includes(status))).toEqual([]);

  // The job got done after all, so nothing has been shown yet.
  if (cutShort.length === 0) {
    await site.stop(thenStart);
    await site.start(victims);
    await killDuringJob(site, { kind, victims, thenStart });
  }
}

export const KILLS_OF_ONE_PROCESS = {
  'the server is killed during a job': (site) => killDuringJob(site, { victims: ['server'] }),
};

export const KILLS_OF_SERVICES = {
  'both workers are killed while a CV is read': (site) =>
    killDuringJob(site, { kind: 'intake_parse', victims: site.workers }),

  'both workers are killed while a message is sent': (site) =>
    killDuringJob(site, { kind: 'deliver_message', victims: site.workers }),

  async 'a worker is killed while it scores, and the other takes over'(site) {
    await site.stop(['otherWorker']);
    await killDuringJob(site, {
      kind: 'score_application',
      victims: ['worker'],
      thenStart: ['otherWorker'],
    });
    await site.start(['worker']);
  },

  async 'the server is killed, while the gateway and the workers live'(site) {
    await site.stop(['server'], 'SIGKILL');
    await site.start(['server']);
  },

  'every process is killed during a job': (site) =>
    killDuringJob(site, { victims: site.everything }),
};
