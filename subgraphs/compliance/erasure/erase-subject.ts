import { setTimeout as sleep } from 'node:timers/promises';
import { type DataSubject, erasePart } from '../../kit/contracts/erasure.ts';
import { call, type Context, sql } from '../../kit/index.ts';
import type { ErasureReceiptLine } from '../generated.ts';
import { PARTS } from './holdings.ts';
import { noteErasure } from './ledger/keep-ledger.ts';
import { redactTrail } from './redact-trail.ts';

const LONGEST_WAIT_MS = 120_000;

/** Erases what `find` names in every subgraph, and the details of its audit trail. It may run again. */
export async function eraseSubject(
  ctx: Context,
  erasureId: string,
  find: () => Promise<DataSubject>,
): Promise<{ subject: DataSubject; receipt: ErasureReceiptLine[] }> {
  const first = await find();
  const receipt = await eraseEverywhere(ctx, first);
  await noteErasure(ctx, erasureId, first);

  // Work that had read the person's data by then may still write what it made of it.
  await outlastRunningJobs(ctx);
  const later = await find();
  const subject = {
    ...later,
    addresses: first.addresses,
    intakeIds: [...new Set([...first.intakeIds, ...later.intakeIds])],
  };
  await eraseEverywhere(ctx, subject);

  const count = await redactTrail(ctx, subject);
  receipt.push({ subgraph: 'compliance', title: 'Details of audit events', count });
  return { subject, receipt };
}

export async function eraseEverywhere(
  ctx: Context,
  subject: DataSubject,
): Promise<ErasureReceiptLine[]> {
  const receipt = [];

  for (const subgraph of PARTS) {
    const erased = await call(ctx, ctx, erasePart(subgraph), subject);
    receipt.push(...erased.filter(({ count }) => count > 0).map((line) => ({ subgraph, ...line })));
  }
  return receipt;
}

async function outlastRunningJobs({ db }: Context): Promise<void> {
  const running = sql`status = 'RUNNING' and subgraph <> 'compliance' and lease_until > clock_timestamp()`;
  let jobs = await db.query<{ id: string }>(
    sql`select id from platform.async_job where ${running}`,
  );

  for (const deadline = Date.now() + LONGEST_WAIT_MS; jobs.length > 0; await sleep(100)) {
    if (Date.now() > deadline) throw new Error('Other work is still running');
    jobs = await db.query(sql`
      select id from platform.async_job where id = any(${jobs.map(({ id }) => id)}) and ${running}`);
  }
}
