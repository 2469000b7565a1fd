import { z } from 'zod';
import {
  audit,
  because,
  command,
  emit,
  event,
  optionalText,
  type Routine,
  sql,
  transaction,
  validate,
  worker,
} from '../../kit/index.ts';
import type { AuditLogVerifyInput } from '../generated.ts';
import { atMostNow, emptyPeriod, period, periodOf } from './period.ts';
import { sealEvents } from './seal.ts';
import { verifyWorkspace } from './verify-workspace.ts';

const verificationRequested = event(
  'audit_verification_requested',
  z.object({ within: period.nullable() }),
);

export const startVerification = command(async (ctx, input: AuditLogVerifyInput) => {
  const from = input.occurredFrom;
  const to = input.occurredTo && atMostNow(input.occurredTo);
  const { reason } = validate(
    z.object({ reason: optionalText(500) }),
    input,
    from && to && emptyPeriod(from, to),
    !from !== !to && {
      path: from ? 'occurredTo' : 'occurredFrom',
      code: 'required_with',
      message: 'Give both ends of the period, or neither.',
    },
  );

  await because(ctx, reason);
  await audit(ctx, { action: 'audit_verification.requested', type: 'AuditVerification' });

  const within = from && to ? periodOf(from, to) : null;
  const queued = await emit(ctx, verificationRequested, { within });
  return { asyncJobId: queued.audit_verification };
});

export const verifyDaily: Routine = {
  name: 'audit_verification',
  everySeconds: 86_400,
  async run(ctx) {
    await transaction(ctx, (inside) => emit(inside, verificationRequested, { within: null }));
  },
};

export const verification = worker({
  kind: 'audit_verification',
  on: verificationRequested,

  async run(ctx, { within }, { progress, outside }) {
    await sealEvents(outside);
    const { eventCount, checkpointCount, problem } = await verifyWorkspace(ctx, within, progress);
    if (problem) ctx.log.error({ problem }, 'the audit log does not verify');

    await ctx.db.query(sql`
      insert into compliance.audit_verification (occurred_from, occurred_to, event_count, checkpoint_count, problem)
      values (${within?.occurredFrom}, ${within?.occurredTo}, ${eventCount}, ${checkpointCount},
        ${problem && JSON.stringify(problem)})`);
    return problem ? 'PARTIAL' : 'SUCCEEDED';
  },
});
