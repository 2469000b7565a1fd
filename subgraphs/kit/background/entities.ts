import { defineEntity } from '@mikro-orm/postgresql';
import { holdsEverywhere } from '../access/grants.ts';
import { ALL_PERMISSIONS } from '../access/permissions.ts';
import { resource } from '../access/resource.ts';
import { column, identified, type Row } from '../database/columns.ts';
import { anyOf, sql } from '../database/sql.ts';

const AsyncJob = defineEntity({
  name: 'AsyncJob',
  tableName: 'platform.async_job',
  properties: {
    ...identified,
    subgraph: column.text(),
    kind: column.text(),
    payload: column.json<unknown>(),
    status: column.enum([
      'QUEUED',
      'RUNNING',
      'SUCCEEDED',
      'PARTIAL',
      'FAILED',
      'CANCELLED',
      'DEAD_LETTER',
    ]),
    attempts: column.integer(),
    maxAttempts: column.integer(),
    progress: column.json<{ done: number; total: number }>().nullable(),
    error: column.json<{ type: string; code: string; message: string }>().nullable(),
    permission: column.text().nullable(),
    submittedById: column.uuid().nullable(),
    parentRequestId: column.uuid().nullable(),
    submittedAt: column.datetime(),
    runAt: column.datetime(),
    startedAt: column.datetime().nullable(),
    finishedAt: column.datetime().nullable(),
  },
});
export type AsyncJobRow = Row<typeof AsyncJob>;

export const asyncJobs = resource({
  entity: AsyncJob,
  readBy: (ctx) =>
    holdsEverywhere(ctx, 'worker.manage')
      ? sql`true`
      : anyOf(
          sql`async_job.submitted_by_id = ${ctx.actor.userId}`,
          sql`async_job.permission = any(${ALL_PERMISSIONS.filter((name) => holdsEverywhere(ctx, name))})`,
        ),
});
