import { type Context, DAY, referenceValue } from '../../kit/index.ts';
import type { ApplicationRow } from './entities.ts';

const COOLING_OFF_DAYS = 90;

type Reason = Awaited<ReturnType<typeof referenceValue>>;

export async function statusReasonOf(
  ctx: Context,
  { rejectionReasonKey, holdReasonKey }: ApplicationRow,
): Promise<Reason | null> {
  if (rejectionReasonKey) return referenceValue(ctx, 'rejection_reason', rejectionReasonKey);
  return holdReasonKey ? referenceValue(ctx, 'hold_reason', holdReasonKey) : null;
}

/** When the candidate may apply to the job again. Someone who withdrew may do so at once. */
export async function eligibleFrom(ctx: Context, ended: ApplicationRow): Promise<Date | null> {
  const { terminalAt, statusKey } = ended;
  if (statusKey === 'superseded_by_merge') return null;
  if (!terminalAt || statusKey === 'withdrawn') return terminalAt;

  const days = (await statusReasonOf(ctx, ended))?.attributes.coolingOffDays;
  return new Date(
    terminalAt.getTime() + (typeof days === 'number' ? days : COOLING_OFF_DAYS) * DAY,
  );
}
