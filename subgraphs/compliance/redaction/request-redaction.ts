import { z } from 'zod';
import {
  audit,
  because,
  command,
  type Context,
  emit,
  isUuid,
  LIMITS,
  line,
  refuse,
  sql,
  validate,
} from '../../kit/index.ts';
import { type Subject, subjectOfCode } from '../audit/trail.ts';
import type { AuditLogRedactInput } from '../generated.ts';
import { eventsToRedact, redactionRequested } from './redact.ts';

const fields = z.object({
  reason: line(500),
  eventIds: z.array(z.string()).min(1).max(LIMITS.pageSize).nullish(),
});

export const requestRedaction = command(async (ctx, input: AuditLogRedactInput) => {
  const ways = [input.eventIds, input.candidateId, input.referenceCode].filter((way) => !!way);
  const { reason, eventIds } = validate(
    fields,
    input,
    ways.length !== 1 && {
      path: null,
      code: 'exactly_one_required',
      message: 'Give events, a candidate or a reference code: one of them.',
    },
  );

  if (eventIds) await requireEvents(ctx, eventIds);
  const subject = eventIds ? {} : await requireSubject(ctx, input);

  // Asked now as well, so that a hold is refused here and not in a job that fails.
  await eventsToRedact(ctx, { ...subject, eventIds });

  await because(ctx, reason);
  await audit(ctx, { action: 'audit_redaction.requested', type: 'AuditDetail', row: subject });

  const queued = await emit(ctx, redactionRequested, { ...subject, eventIds });
  return { asyncJobId: queued.audit_redaction };
});

async function requireEvents({ db }: Context, ids: string[]): Promise<void> {
  const found = await db.query(sql`
    select from compliance.audit_event where id = any(${ids.filter(isUuid)})`);
  if (found.length < new Set(ids).size) refuse('not_found', 'No such event was found.', 'eventIds');
}

async function requireSubject(ctx: Context, input: AuditLogRedactInput): Promise<Subject> {
  if (input.referenceCode) {
    const { candidateId, applicationId } = await subjectOfCode(ctx, input.referenceCode);
    if (candidateId || applicationId) return { candidateId, applicationId };
    refuse('not_found', 'No such candidate or application was found.', 'referenceCode');
  }

  const id = input.candidateId ?? '';
  const [subject] = await ctx.db.query<Subject>(sql`
    select id as candidate_id from talent.shared_candidate where id = ${isUuid(id) ? id : null}`);
  return subject ?? refuse('not_found', 'No such candidate was found.', 'candidateId');
}
