import { createHash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { auditVerify } from '../kit/audit.ts';
import { chance, SEED, shuffled } from './chance.ts';
import { startClients } from './clients.ts';
import { FAULTS } from './faults.ts';
import { KILLS_OF_ONE_PROCESS, KILLS_OF_SERVICES } from './kills.ts';
import { patiently } from './patience.ts';
import { oneProcess, openSite, separateServices } from './site.ts';
import { MARKS, mixedWork } from './work.ts';

describe.each([
  ['as one process', oneProcess, { ...KILLS_OF_ONE_PROCESS, ...FAULTS }],
  ['as separate services', separateServices, { ...KILLS_OF_SERVICES, ...FAULTS }],
])('%s', (_, shape, faults) => {
  const cleanUps = [];
  let site;
  let clients;

  beforeAll(async () => {
    site = await openSite(shape, cleanUps);
    clients = startClients(site, await mixedWork(site));
    cleanUps.push(clients.stop);
    await clients.progress();
  });

  afterAll(async () => {
    for (const cleanUp of cleanUps.toReversed()) await cleanUp();
  });

  describe(`with seed ${SEED}, all work goes on after`, () => {
    test.each(shuffled(Object.keys(faults)))('%s', async (name) => {
      await sleep(2000 * chance(`${name} pause`));

      // On a slow machine the clients work for long enough to use up an hour's allowance.
      await site.sql('delete from platform.rate_limit');
      await faults[name](site, clients);

      await expect(clients.progress()).resolves.toBe(true);
    });
  });

  describe('afterwards', () => {
    // What is planned for another day has not begun, so it need not end.
    const UNENDED = `select kind, status, attempts, error from platform.async_job
    where status not in ('SUCCEEDED', 'PARTIAL') and (attempts > 0 or run_at < now() + interval '1 minute')`;

    beforeAll(async () => {
      await clients.stop();
      const isBusy = ({ status }) => status === 'QUEUED' || status === 'RUNNING';
      await patiently(async () => !(await site.sql(UNENDED)).some(isBusy)).catch(() => {});

      const counts = Object.entries(clients.acknowledged).map(([kind, all]) => [kind, all.length]);
      const summary = {
        acknowledged: Object.fromEntries(counts),
        retries: clients.retries,
        interrupted: site.interrupted,
      };
      process.stdout.write(`${JSON.stringify(summary)}\n`);
    });

    test('every failure told its client to try again', () => {
      expect(clients.surprises).toEqual([]);
    });

    test('every job has ended well', async () => {
      expect(await site.sql(UNENDED)).toEqual([]);
    });

    test.each(Object.keys(MARKS))('every acknowledged %s exists exactly once', async (kind) => {
      const marks = (await site.sql(MARKS[kind])).map(({ mark }) => mark);

      expect(marks.filter((mark) => mark?.startsWith(`${kind}-`)).toSorted()).toEqual(
        clients.acknowledged[kind].toSorted(),
      );
    });

    test('every CV is whole, and was read', async () => {
      const files = await site.sql(
        'select id, sha256 from platform.file where claimed_at is not null',
      );
      const hashOf = ({ id }) =>
        createHash('sha256')
          .update(readFileSync(join(site.dataFolder, 'files', id.slice(-2), id)))
          .digest('hex');

      expect(files.map(hashOf)).toEqual(files.map(({ sha256 }) => sha256));
      expect(await site.sql('select distinct parse_status from talent.intake')).toEqual([
        { parse_status: 'SUCCEEDED' },
      ]);
    });

    test('every message arrived under one Message-ID, and every applicant got a link', () => {
      const { message, application } = clients.acknowledged;
      const { received } = site.smtp;
      const idsOf = (mark) =>
        new Set(received.filter(({ subject }) => subject === mark).map((mail) => mail.messageId));
      const isMailed = (mark) => received.some(({ to }) => to[0].address.startsWith(`${mark}@`));

      expect(message.filter((mark) => idsOf(mark).size !== 1)).toEqual([]);
      expect(application.filter((mark) => !isMailed(mark))).toEqual([]);
    });

    test('the audit chain verifies', async () => {
      await patiently(
        async () => (await site.sql('select from compliance.vitals where unsealed_events = 0'))[0],
      );

      expect(await auditVerify(site.environment)).toEqual({
        code: 0,
        output: expect.stringMatching(/^Intact/),
      });
    });
  });
});
