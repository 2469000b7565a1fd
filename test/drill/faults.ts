import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect } from '@jest/globals';
import { connect } from 'nats';
import { cvText, postFiles } from '../kit/intake.ts';
import { patiently } from './patience.ts';

const UNTRIED_MAIL = `select id from platform.async_job
  where kind = 'deliver_message' and attempts = 0 order by run_at`;

async function endPostgres(site, signal) {
  const postgres = await site.processOf('postgres');
  process.kill(postgres.pid, signal);
  await patiently(() => !postgres.isAlive());
}

async function deleteStreams(site) {
  const { host, username, password } = new URL(site.services().natsUrl);
  const options = { servers: host, user: username, pass: password };
  const nats = await patiently(() => connect(options).catch(() => null));

  try {
    const { streams } = await nats.jetstreamManager({ timeout: 60_000 });
    const names = await streams.names().next();
    expect(names).toHaveLength(1);
    await streams.delete(names[0]);
  } finally {
    await nats.close();
  }
}

/** Each does its harm, checks what must hold meanwhile, and mends only what an operator would. */
export const FAULTS = {
  'PostgreSQL is shut down': (site) => endPostgres(site, 'SIGINT'),

  'PostgreSQL is killed': (site) => endPostgres(site, 'SIGKILL'),

  async 'NATS hangs, is killed and loses its stream'(site, clients) {
    const { pid } = await site.processOf('nats-server');
    process.kill(pid, 'SIGSTOP');
    try {
      await clients.progress();
    } finally {
      process.kill(pid, 'SIGKILL');
    }

    await sleep(200);
    await deleteStreams(site);
  },

  async 'the file store fills up'(site, clients) {
    const file = {
      filename: 'refused',
      content: cvText({ summary: 'Built things. '.repeat(2000) }),
    };

    site.store.fill();
    try {
      const response = await postFiles(site.admin, [file]);
      expect(await response.json()).toMatchObject({ error: { code: 'storage_unavailable' } });
      expect(response.status).toBe(503);

      const rows = await site.sql(`select id from platform.file where filename = 'refused'`);
      const paths = rows.map(({ id }) => join(site.dataFolder, 'files', id.slice(-2), id));
      expect(paths.filter(existsSync)).toEqual([]);

      await clients.progress(['note', 'move', 'message'], 3);
    } finally {
      site.store.free();
    }
  },

  async 'the mail server stalls'(site, clients) {
    let release;
    site.smtp.stall = new Promise((resolve) => (release = resolve));

    try {
      // With more mail stuck than there are workers, a CV is read before mail that came earlier.
      const backlog = await patiently(async () => {
        const jobs = await site.sql(UNTRIED_MAIL);
        return jobs.length >= 12 && jobs;
      });
      await clients.progress(['upload']);
      const read = `select from talent.intake where payload ->> 'filename' = $1 and parse_status is not null`;
      const mark = clients.acknowledged.upload.at(-1);
      await patiently(async () => (await site.sql(read, [mark]))[0]);

      expect(await site.sql(UNTRIED_MAIL)).toContainEqual(backlog.at(-1));
    } finally {
      release();
    }
  },
};
