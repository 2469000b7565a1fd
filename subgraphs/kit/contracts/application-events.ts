import { z } from 'zod';
import { event } from '../background/worker.ts';
import { sql } from '../database/sql.ts';

export const applicationCreated = event(
  'application.created',
  z.object({ applicationId: z.string(), isFromTable: z.boolean().optional() }),
);

/** For `onlyIf`. Rows of a table come by the thousand, with no CV to score and no news to tell. */
export const NOT_FROM_TABLE = sql`payload -> 'isFromTable' is distinct from 'true'`;

export const applicationStageChanged = event(
  'application.stage_changed',
  z.object({ applicationId: z.string(), fromStageKey: z.string(), toStageKey: z.string() }),
);

export const applicationStatusChanged = event(
  'application.status_changed',
  z.object({ applicationId: z.string(), fromStatusKey: z.string(), toStatusKey: z.string() }),
);
