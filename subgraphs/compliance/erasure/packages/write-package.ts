import { strToU8, type Zippable, zipSync } from 'fflate';
import { z } from 'zod';
import { findDataSubject, readPart } from '../../../kit/contracts/erasure.ts';
import {
  call,
  type Context,
  event,
  fileStore,
  isOpen,
  saveFile,
  sql,
  type StoredFile,
  worker,
} from '../../../kit/index.ts';
import { trailOf } from '../../audit/trail.ts';
import { PARTS } from '../holdings.ts';
import { refuseAsErased, subjectOf, takeTurn } from '../subjects.ts';
import { SubjectAccessPackage } from './entities.ts';
import { pageOf } from './page.ts';

export const packageRequested = event(
  'subject_access.requested',
  z.object({ packageId: z.string(), candidateId: z.string() }),
);

export const writePackage = worker({
  kind: 'subject_access',
  on: packageRequested,

  async run(ctx, { packageId: id }, { outside }) {
    const [request] = await ctx.db.find(SubjectAccessPackage, { id });
    if (!request) return;

    const { candidateId } = request;
    await takeTurn(ctx, candidateId);
    const { referenceCode, erasedAt } = await subjectOf(ctx, candidateId);
    if (erasedAt) refuseAsErased();

    const subject = await call(ctx, ctx, findDataSubject, { candidateId });
    const parts = await Promise.all(
      PARTS.map((subgraph) => call(ctx, ctx, readPart(subgraph), subject)),
    );
    const { listed, contents } = await filesOf(
      ctx,
      parts.flatMap(({ fileIds }) => fileIds),
    );

    const data = {
      referenceCode,
      madeAt: new Date(),
      ...Object.fromEntries(
        parts.flatMap(({ sections }) => sections).map(({ title, rows }) => [title, rows]),
      ),
      Jobs: await ctx.db.query(sql`
        select id, reference_code, title from hiring.shared_job
        where id in (select job_id from compliance.audit_event where application_id = any(${subject.applicationIds}))`),
      Files: listed,
      'Audit trail': await ctx.db.query(sql`
        select occurred_at, action, outcome, actor_kind from compliance.audit_event
        where ${await trailOf(ctx, { candidateId })} order by occurred_at`),
    };

    const json = JSON.stringify(data, null, 2);

    // CVs are compressed already, and compressing would hold up the server.
    const file = await saveFile(outside, {
      filename: `${referenceCode}-personal-data.zip`,
      mimeType: 'application/zip',
      bytes: zipSync(
        { 'data.html': strToU8(pageOf(JSON.parse(json))), 'data.json': strToU8(json), ...contents },
        { level: 0 },
      ),
    });
    const { candidateIds } = subject;
    await ctx.db.update(
      SubjectAccessPackage,
      { id },
      { fileId: file.id, candidateIds, completedAt: new Date() },
    );
  },
});

/** A file that is held back as unsafe is listed, and not handed on. */
async function filesOf(
  ctx: Context,
  ids: string[],
): Promise<{ listed: object[]; contents: Zippable }> {
  const files = await ctx.db.query<StoredFile>(sql`
    select * from platform.file where id = any(${ids}) order by id`);

  const listed = [];
  const contents: Zippable = {};
  for (const [index, { id, filename, scanStatus }] of files.entries()) {
    const path = isOpen(scanStatus) ? `files/${index + 1}-${filename}` : null;
    if (path) contents[path] = await fileStore(ctx.config).get(id);
    listed.push({ id, filename, path });
  }
  return { listed, contents };
}
