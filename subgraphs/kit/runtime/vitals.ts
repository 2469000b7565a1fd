import { Gauge } from 'prom-client';
import type { Database } from '../database/database.ts';
import { snakeCase } from '../database/names.ts';
import { sql } from '../database/sql.ts';

const MEANINGS = {
  queuedJobs: 'Background jobs that are due and have not begun',
  queueAgeSeconds: 'How long the oldest of those has waited',
  deadLetters: 'Background jobs that ran out of attempts',
  pausedModelProviders: 'Model providers that are not being called, because they kept failing',
  unsealedEvents: 'Audit events that wait for the sealer',
  unsealedAgeSeconds: 'How long the oldest of those has waited',
  unknownActorEvents: 'Audit events with no known actor',
  unknownSourceEvents: 'Audit events with no known code path',
  auditChainBroken: 'Whether the last verification of the audit log found a problem',
};

export type Vitals = Record<keyof typeof MEANINGS, number>;

const gauges = Object.entries(MEANINGS).map(([key, help]) => ({
  key,
  gauge: new Gauge({ name: `talentflow_${snakeCase(key)}`, help }),
}));

export async function readVitals(db: Database): Promise<Vitals> {
  const [vitals] = await db.query<Vitals>(sql`select * from compliance.vitals`);
  if (!vitals) throw new Error('The view of vitals is empty');
  return vitals;
}

/** Without the database they read as not a number, and the process's own metrics are still served. */
export async function measureVitals(db: Database): Promise<void> {
  const vitals = await readVitals(db).catch(() => ({}));
  for (const { key, gauge } of gauges) gauge.set(Reflect.get(vitals, key) ?? Number.NaN);
}
