import { z } from 'zod';
import { type Context, event, saveFile, sql, worker } from '../../kit/index.ts';
import type { StoredEvent } from '../audit/event.ts';
import { narrate } from '../audit/narrate.ts';
import { readCheckpoints } from '../chain/checkpoints.ts';
import { BEGINNING, type Point, sha256 } from '../chain/hash.ts';
import { periodOf, positionsOf } from '../chain/period.ts';
import { readChain, type StoredLink } from '../chain/read-chain.ts';
import { sealEvents } from '../chain/seal.ts';
import { publicKeyOf, signed } from '../chain/signing.ts';
import { verifyWorkspace } from '../chain/verify-workspace.ts';
import { AuditExport, type AuditExportRow } from './entities.ts';
import type { Header } from './export-format.ts';

export const exportRequested = event(
  'audit_export_requested',
  z.object({ auditExportId: z.string() }),
);

const lineOf = (value: object): string => `${JSON.stringify(value)}\n`;

export const writeExport = worker({
  kind: 'audit_export',
  on: exportRequested,

  async run(ctx, { auditExportId: id }, { progress, outside }) {
    const [request] = await ctx.db.find(AuditExport, { id });
    if (!request) return;

    await sealEvents(outside);
    const header = await headerOf(ctx, request);
    const { after, last } = header;
    const eventCount = last.position - after.position;

    const chunks = [Buffer.from(lineOf(header))];
    for await (const links of readChain(ctx, after.position, last.position)) {
      chunks.push(Buffer.from(await linesOf(ctx, links)));
      await progress((links.at(-1) ?? last).position - after.position, eventCount);
    }
    const body = Buffer.concat(chunks);
    const trailer = lineOf(signed(ctx.keys, { fileDigest: sha256(body) }));

    const file = await saveFile(outside, {
      filename: `audit-${header.occurredFrom.slice(0, 10)}-to-${header.occurredTo.slice(0, 10)}.jsonl`,
      mimeType: 'application/jsonl',
      bytes: Buffer.concat([body, Buffer.from(trailer)]),
    });
    await ctx.db.update(
      AuditExport,
      { id },
      { fileId: file.id, eventCount, completedAt: new Date() },
    );
  },
});

async function headerOf(ctx: Context, request: AuditExportRow): Promise<Header> {
  const within = periodOf(request.occurredFrom, request.occurredTo);
  const stretch = await positionsOf(ctx, within);
  const [after, last] = [await pointAt(ctx, stretch?.after), await pointAt(ctx, stretch?.last)];

  const checkpoints = (await readCheckpoints(ctx))
    .filter((one) => one !== null)
    .filter(({ position }) => position > after.position && position <= last.position);

  return signed(ctx.keys, {
    format: 'talentflow-audit-1',
    publicKey: publicKeyOf(ctx.keys),
    ...within,
    after,
    last,
    checkpoints,
    problem: (await verifyWorkspace(ctx, within)).problem?.message ?? null,
  });
}

async function pointAt({ db }: Context, position = 0): Promise<Point> {
  const [found = { ...BEGINNING, position }] = await db.query<Point>(sql`
    select position, hash from compliance.audit_seal where position = ${position}`);
  return found;
}

/** Details stay out: they may be personal, and a file would outlive their erasure. */
async function linesOf(ctx: Context, links: StoredLink[]): Promise<string> {
  const events = await ctx.db.query<StoredEvent>(sql`
    select * from compliance.audit_event where id = any(${links.map(({ eventId }) => eventId)})`);
  const told = await narrate(
    ctx,
    events.map((one) => [one]),
  );
  const sentences = new Map(told.map(({ id, sentence }) => [id, sentence]));

  return links
    .map(({ position, eventId, event: sealed, digest, hash }) =>
      lineOf({ position, sentence: sentences.get(eventId) ?? '', event: sealed, digest, hash }),
    )
    .join('');
}
