// Rows that a routine removes at an age.
import { expect } from '@jest/globals';
import { LIMITS } from '../../../subgraphs/kit/limits.ts';
import { runReport, saveReport } from '../../kit/analytics.ts';
import { startReceiver } from '../../kit/publications.ts';
import { createEndpoint } from '../../kit/webhooks.ts';
import { eventually } from '../../kit/workspace.ts';

async function delivery({ admin, sql }) {
  const { url, stop } = await startReceiver();
  const endpoint = await createEndpoint(admin, { url, isPaused: true }).finally(stop);

  const [row] = await sql(
    `insert into compliance.webhook_delivery (endpoint_id, event_type, data, status, next_attempt_at)
     values ($1, 'ping', '{}', 'FAILED', null) returning id`,
    [endpoint.id],
  );
  return row;
}

const run = async ({ admin }) => runReport(admin, await saveReport(admin), 'CSV');

const KEPT = {
  webhookLogDays: ['compliance.webhook_delivery', 'forget_webhook_deliveries', delivery],
  reportRunDays: ['intelligence.report_run', 'clear_report_runs', run],
};

/** Gives each limit a row just under its age and one just over. One restart runs all the routines. */
async function plant(world) {
  const planted = {};

  for (const [name, [table, routine, make]] of Object.entries(KEPT)) {
    planted[name] = [];
    for (const sign of ['-', '+']) {
      const { id } = await make(world);
      const age = `interval '${LIMITS[name]} days ${sign}2 hours'`;
      await world.sql(`update ${table} set created_at = now() - ${age} where id = $1`, [id]);
      planted[name].push(id);
    }
    await world.sql('delete from platform.routine where name = $1', [routine]);
  }

  await world.stop('SIGKILL');
  await world.start();
  return planted;
}

let planting;

async function onlyTheYoungerStays(world, _, name) {
  const ids = (await (planting ??= plant(world)))[name];
  const left = () => world.sql(`select id from ${KEPT[name][0]} where id = any($1)`, [ids]);

  await eventually(async () => (await left()).length < 2);
  expect(await left()).toEqual([{ id: ids[0] }]);
}

export const AGES = { webhookLogDays: onlyTheYoungerStays, reportRunDays: onlyTheYoungerStays };
