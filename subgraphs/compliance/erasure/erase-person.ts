import { setTimeout as sleep } from 'node:timers/promises';
import { z } from 'zod';
import { type DataSubject, erasePart, findDataSubject } from '../../kit/contracts/erasure.ts';
import { call, type Context, emit, event, refuse, sql, worker } from '../../kit/index.ts';
import type { ErasureReceiptLine } from '../generated.ts';
import { isDue } from '../retention/propose.ts';
import { Erasure } from './entities.ts';
import { PARTS } from './holdings.ts';
import { refuseIfHeld } from './holds/place-hold.ts';
import { redactTrail } from './redact-trail.ts';
import { subjectOf, takeTurn } from './subjects.ts';

const LONGEST_WAIT_MS = 120_000;

export const erasureRequested = event('erasure.requested', z.object({ erasureId: z.string() }));
export const candidateErased = event('candidate.erased', z.object({ candidateId: z.string() }));

export const erasePerson = worker({
  kind: 'erasure',
  on: erasureRequested,

  async run(ctx, { erasureId: id }) {
    const [erasure] = await ctx.db.find(Erasure, { id });
    if (!erasure || erasure.completedAt) return;

    const { candidateId, basis } = erasure;
    await takeTurn(ctx, candidateId);

    // Once begun it is finished, whatever has happened since.
    const { erasedAt } = await subjectOf(ctx, candidateId);
    if (!erasedAt) await refuseIfHeld(ctx, candidateId);
    if (!erasedAt && basis === 'RETENTION' && !(await isDue(ctx, candidateId))) {
      refuse(
        'not_due',
        'There has been activity since this purge was started, so nothing was erased.',
      );
    }

    const first = await call(ctx, ctx, findDataSubject, { candidateId });
    const receipt = await eraseEverywhere(ctx, first);

    // Work that had read the person's data by then may still write what it made of it.
    await outlastRunningJobs(ctx);
    const later = await call(ctx, ctx, findDataSubject, { candidateId });
    const subject = {
      ...later,
      addresses: first.addresses,
      intakeIds: [...new Set([...first.intakeIds, ...later.intakeIds])],
    };
    await eraseEverywhere(ctx, subject);

    const count = await redactTrail(ctx, subject);
    receipt.push({ subgraph: 'compliance', title: 'Details of audit events', count });
    await ctx.db.update(Erasure, { id }, { receipt, completedAt: new Date() });

    // Another system may know the person by the id of any record that was merged into theirs.
    for (const erasedId of subject.candidateIds) {
      await emit(ctx, candidateErased, { candidateId: erasedId });
    }
  },
});

async function eraseEverywhere(ctx: Context, subject: DataSubject): Promise<ErasureReceiptLine[]> {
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
