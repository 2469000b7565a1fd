import { z } from 'zod';
import { command, emit, LIMITS, sql, userIdOf, validate } from '../../kit/index.ts';
import { isWindowTooLong } from '../audit/search-log.ts';
import { atMostNow, emptyPeriod } from '../chain/period.ts';
import type { AuditExportCreateInput } from '../generated.ts';
import { AuditExport } from './entities.ts';
import { exportRequested } from './write-export.ts';

export const createExport = command(async (ctx, input: AuditExportCreateInput) => {
  const { occurredFrom } = input;
  const occurredTo = atMostNow(input.occurredTo);

  const tooMany = await ctx.db.query(sql`
    select from compliance.audit_event where occurred_at between ${occurredFrom} and ${occurredTo}
    offset ${LIMITS.auditExportEvents} limit 1`);

  validate(
    z.object({}),
    input,
    emptyPeriod(occurredFrom, occurredTo),
    isWindowTooLong(occurredFrom, occurredTo) && {
      path: 'occurredFrom',
      code: 'window_too_long',
      message: `Export at most ${LIMITS.auditWindowDays} days at a time.`,
    },
    tooMany.length > 0 && {
      path: 'occurredFrom',
      code: 'too_many_events',
      message: `This is more than ${LIMITS.auditExportEvents.toLocaleString('en')} events. Choose a shorter time.`,
    },
  );

  const requestedById = userIdOf(ctx);
  const { id } = await ctx.db.insert(AuditExport, { occurredFrom, occurredTo, requestedById });

  const { audit_export: asyncJobId } = await emit(ctx, exportRequested, { auditExportId: id });
  await ctx.db.update(AuditExport, { id }, { asyncJobId });
  return { auditExportId: id, asyncJobId };
});
