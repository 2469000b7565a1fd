import { endOfDay, startOfDay } from '../../../kit/index.ts';
import { isDay } from '../period.tsx';
import type { AuditEventFilter } from './log.generated.ts';

export const NO_FILTERS = {
  q: '',
  candidate: '',
  actor: '',
  kind: '',
  action: '',
  outcome: '',
  from: '',
  to: '',
  unattributed: '',
};

export type Filters = typeof NO_FILTERS;

const REQUEST_ID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;

export function toFilter(filters: Filters): AuditEventFilter {
  const { q, outcome, from, to } = filters;

  return {
    ...(q && (REQUEST_ID.test(q) ? { requestId: q } : { referenceCode: q })),
    candidateId: (!q && filters.candidate) || undefined,
    actorUserId: filters.actor || undefined,
    entityType: filters.kind || undefined,
    action: filters.action || undefined,
    outcome: outcome === 'DENIED' || outcome === 'SUCCEEDED' ? outcome : undefined,
    occurredFrom: isDay(from) ? startOfDay(from) : undefined,
    occurredTo: isDay(to) ? endOfDay(to) : undefined,
    isHighRisk: outcome === 'HIGH_RISK' ? true : undefined,
    isUnattributed: filters.unattributed ? true : undefined,
  };
}
