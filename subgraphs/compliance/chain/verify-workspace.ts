import { z } from 'zod';
import { type Context, implement, sql } from '../../kit/index.ts';
import { procedure } from '../../kit/runtime/service.ts';
import { readCheckpoints } from './checkpoints.ts';
import { BEGINNING, type Link, sha256 } from './hash.ts';
import { occurredIn, type Period, period, type Stretch, stretchAround } from './period.ts';
import { readChain, type StoredLink } from './read-chain.ts';
import { headOf, SEALED_FORM } from './seal.ts';
import { isSignedBy, publicKeyOf } from './signing.ts';
import {
  badSignature,
  type Problem,
  problem,
  problemAt,
  type ProblemKind,
  walkChain,
} from './walk-chain.ts';

const verdict = z.object({
  eventCount: z.int(),
  checkpointCount: z.int(),
  problem: problem.nullable(),
});

export type Verdict = z.infer<typeof verdict>;

type Progress = (done: number, total: number) => Promise<void>;

export const verifyAuditLog = procedure({
  subgraph: 'compliance',
  name: 'verifyAuditLog',
  input: period.nullable(),
  output: verdict,
});

export const verifyingAuditLog = implement(verifyAuditLog, (ctx, within) =>
  verifyWorkspace(ctx, within),
);

/** The whole log, or one period. It changes nothing, so that checking cannot disturb the evidence. */
export async function verifyWorkspace(
  ctx: Context,
  within: Period | null,
  progress?: Progress,
): Promise<Verdict> {
  const publicKey = publicKeyOf(ctx.keys);
  const found = await readCheckpoints(ctx);
  const genuine = found.filter((one) => one !== null).filter((one) => isSignedBy(publicKey, one));
  const forged = genuine.length < found.length ? badSignature('A checkpoint') : null;

  const stretch: Stretch = within
    ? await stretchAround(ctx, within, genuine)
    : { start: BEGINNING };
  const checkpoints = genuine.filter(
    ({ position }) =>
      position >= stretch.start.position && position <= (stretch.end?.position ?? Infinity),
  );
  const walk = await walkChain(linksOf(ctx, stretch, progress), stretch.start, checkpoints);

  return {
    eventCount: walk.eventCount,
    checkpointCount: checkpoints.length,
    problem: walk.problem ?? (await findStray(ctx, within)) ?? forged,
  };
}

async function* linksOf(
  ctx: Context,
  { start, end }: Stretch,
  progress?: Progress,
): AsyncGenerator<Link & { fault?: ProblemKind }> {
  const { position: last } = end ?? (await headOf(ctx));
  let redacted = new Set<string>();

  for await (const links of readChain(ctx, start.position, last)) {
    // Read after the links, so that a redaction made meanwhile is not taken for tampering.
    if (links.some(({ detail, eventId }) => !detail && !redacted.has(eventId))) {
      redacted = await redactedIds(ctx);
    }

    yield* links.map((link) => ({ ...link, fault: faultOf(link, redacted) }));
    await progress?.((links.at(-1)?.position ?? last) - start.position, last - start.position);
  }
}

/** Repeats `compliance.commitment`, since whoever can edit a row can replace that function too. */
function faultOf(link: StoredLink, redacted: Set<string>): ProblemKind | undefined {
  if (!link.detail) return redacted.has(link.eventId) ? undefined : 'DETAIL_REMOVED';

  const [salt, ...values] = link.detail;
  const commitment = sha256(`${salt}[${values.map((value) => JSON.stringify(value)).join(', ')}]`);
  return commitment === link.event?.detail_commitment ? undefined : 'DETAIL_EDITED';
}

async function redactedIds({ db }: Context): Promise<Set<string>> {
  const rows = await db.query<{ id: string }>(sql`
    select jsonb_array_elements_text(facts -> 'event_ids') as id from compliance.audit_event
    where action = 'audit_detail.redacted' and is_change`);
  return new Set(rows.map(({ id }) => id));
}

async function findStray({ db }: Context, within: Period | null): Promise<Problem | null> {
  const [stray] = await db.query<Pick<Link, 'event'>>(sql`
    with strays as materialized (
      select id from compliance.audit_event
      where ${within ? occurredIn(within) : sql`true`}
        and not exists (select from compliance.audit_seal where event_id = id)
        and not exists (select from compliance.audit_unsealed where event_id = id))
    select ${SEALED_FORM} as event from strays join compliance.audit_event using (id)
    order by occurred_at limit 1`);
  return stray ? problemAt('INSERTED', null, stray.event) : null;
}
