import { defineEntity } from '@mikro-orm/postgresql';
import { column, created, holds, resource, type Row, sql, versioned } from '../../../kit/index.ts';
import type { CandidateFilter } from '../../generated.ts';

export const Segment = defineEntity({
  name: 'Segment',
  tableName: 'talent.segment',
  properties: {
    ...versioned,
    ownerId: column.uuid(),
    name: column.text(),
    q: column.text().nullable(),
    filter: column.json<CandidateFilter>(),
    isShared: column.boolean(),
  },
});
export type SegmentRow = Row<typeof Segment>;

/** A search can itself name people and tags, so it is shared among recruiters alone. */
export const segments = resource({
  entity: Segment,
  readBy: (ctx) =>
    sql`(segment.owner_id = ${ctx.actor.userId} or (segment.is_shared and ${holds(ctx, 'candidate.edit')}))`,
});

export const SegmentRun = defineEntity({
  name: 'SegmentRun',
  tableName: 'talent.segment_run',
  properties: {
    ...created,
    segmentId: column.uuid(),
    runById: column.uuid(),
    asyncJobId: column.uuid().nullable(),
    candidateCount: column.integer().nullable(),
  },
});
export type SegmentRunRow = Row<typeof SegmentRun>;

export const IS_KEPT = sql`segment_run.created_at > now() - interval '24 hours'`;

/** A run holds what one person's access found, so it is for that person alone. */
export const segmentRuns = resource({
  entity: SegmentRun,
  readBy: (ctx) => sql`segment_run.run_by_id = ${ctx.actor.userId} and ${IS_KEPT}`,
});
