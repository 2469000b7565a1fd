import { Worker } from 'node:worker_threads';
import { z } from 'zod';
import {
  type Attempt,
  audit,
  because,
  command,
  type Context,
  emit,
  event,
  optionalText,
  sql,
  validate,
  worker,
} from '../../../kit/index.ts';
import type { DuplicateScanStartInput } from '../../generated.ts';
import { readPeople } from '../../intake/resolution/blocking-index.ts';
import { configInForce } from '../configuration/queries.ts';
import type { SuspectedPair } from '../detection/compare-people.ts';
import { detector, type MatchingConfig } from '../detection/config.ts';
import { BOTH_STAND } from './entities.ts';
import { ADDRESS_COLLISION, recordPairs } from './record-pairs.ts';

const PAGE = 1000;

const scanRequested = event('duplicate_scan.requested', z.object({}));

export const startScan = command(async (ctx, input: DuplicateScanStartInput) => {
  await because(ctx, validate(z.object({ reason: optionalText(500) }), input).reason);
  await audit(ctx, { action: 'duplicate_scan.requested' });

  return { asyncJobId: (await emit(ctx, scanRequested, {})).duplicate_scan };
});

export const scan = worker({
  kind: 'duplicate_scan',
  on: scanRequested,

  async run(ctx, _, attempt) {
    const { matching, versionNo } = await configInForce(ctx);
    const everyone = await ctx.db.query<{ id: string }>(sql`
      select id from talent.candidate where merged_into_id is null and erased_at is null`);
    const pairs = await compare(
      ctx,
      everyone.map(({ id }) => id),
      matching,
      attempt,
    );

    // Page by page, so that no merge waits for the whole scan's locks.
    for (let start = 0; start < pairs.length; start += PAGE) {
      await attempt.separately((inside) =>
        recordPairs(inside, pairs.slice(start, start + PAGE), versionNo),
      );
    }
    await dropOthers(ctx, pairs);

    await audit(ctx, {
      action: 'duplicate_scan.completed',
      facts: {
        candidate_count: everyone.length,
        pair_count: pairs.length,
        detector_name: detector.name,
        detector_version: detector.version,
        matching_config_version: versionNo,
      },
    });
  },
});

async function compare(
  ctx: Context,
  ids: string[],
  config: MatchingConfig,
  { progress }: Attempt,
): Promise<SuspectedPair[]> {
  const thread = new Worker(new URL('scan-child.js', import.meta.url));
  const found = new Promise<SuspectedPair[]>((resolve, reject) => {
    thread.once('message', resolve).once('error', reject);
  });

  async function feed(): Promise<void> {
    for (let start = 0; start < ids.length; start += PAGE) {
      thread.postMessage(await readPeople(ctx, ids.slice(start, start + PAGE)), []);
      await progress(start, ids.length);
    }
    thread.postMessage(config, []);
  }

  const [pairs] = await Promise.all([found, feed()]).finally(() => thread.terminate());
  return pairs;
}

/** `now()` is when the scan began, so pairs that have arrived since then stay. */
async function dropOthers({ db }: Context, pairs: SuspectedPair[]): Promise<void> {
  await db.query(sql`
    delete from talent.duplicate_pair
    where state = 'OPEN' and detector_name <> ${ADDRESS_COLLISION} and detected_at < now()
      and ${BOTH_STAND} and not exists (
      select from unnest(${pairs.map(({ a }) => a)}::uuid[], ${pairs.map(({ b }) => b)}::uuid[]) as found (a, b)
      where a = candidate_a_id and b = candidate_b_id)`);
}
