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

/** A day's first or last instant in the viewer's zone; nothing while the day is half typed. */
export function instantOf(day: string, edge: 'start' | 'end'): string | undefined {
  const date = new Date(`${day}T${edge === 'start' ? '00:00' : '23:59:59.999'}`);
  return date.getFullYear() >= 2000 ? date.toISOString() : undefined;
}

export function toFilter(filters: Filters): AuditEventFilter {
  const { q, outcome } = filters;

  return {
    ...(q && (REQUEST_ID.test(q) ? { requestId: q } : { referenceCode: q })),
    candidateId: (!q && filters.candidate) || undefined,
    actorUserId: filters.actor || undefined,
    entityType: filters.kind || undefined,
    action: filters.action || undefined,
    outcome: outcome === 'DENIED' || outcome === 'SUCCEEDED' ? outcome : undefined,
    occurredFrom: instantOf(filters.from, 'start'),
    occurredTo: instantOf(filters.to, 'end'),
    isHighRisk: outcome === 'HIGH_RISK' ? true : undefined,
    isUnattributed: filters.unattributed ? true : undefined,
  };
}
