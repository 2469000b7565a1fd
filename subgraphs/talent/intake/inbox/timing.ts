import { HOUR, sql } from '../../../kit/index.ts';
import type { IntakeSlaRisk } from '../../generated.ts';
import type { IntakeRow } from '../entities.ts';

const WARNING_HOURS = 48;
const OVERDUE_HOURS = 72;

export const IS_SNOOZED = sql`((intake.snoozed_until > now()) is true)`;

export const IS_OVERDUE = sql`(
  intake.resolved_at is null and intake.received_at <= now() - make_interval(hours => ${OVERDUE_HOURS}))`;

export function ageHoursOf({ receivedAt, resolvedAt }: IntakeRow): number {
  const milliseconds = (resolvedAt ?? new Date()).getTime() - receivedAt.getTime();
  return Math.max(0, Math.floor(milliseconds / HOUR));
}

export function slaRiskOf(intake: IntakeRow): IntakeSlaRisk {
  const hours = intake.resolvedAt ? 0 : ageHoursOf(intake);
  if (hours >= OVERDUE_HOURS) return 'BREACHED';
  return hours >= WARNING_HOURS ? 'WARNING' : 'OK';
}

/** A claim or a snooze ends by itself: nothing is written when its time passes. */
export function ifAhead(time: Date | null): Date | null {
  return time && time > new Date() ? time : null;
}

export function claimantOf({ claimedById, claimExpiresAt }: IntakeRow): string | null {
  return ifAhead(claimExpiresAt) && claimedById;
}
