import {
  allOf,
  type Context,
  DAY,
  invalid,
  isUuid,
  LIMITS,
  type Page,
  readPage,
  type Sql,
  sql,
} from '../../kit/index.ts';
import type { AuditEventFilter, QueryAuditEventsArgs } from '../generated.ts';
import type { StoredEvent } from './event.ts';
import { HIGH_RISK_ACTIONS } from './high-risk.ts';
import { type AuditEventRow, narrate } from './narrate.ts';
import { type Subject, subjectOfCode, trailOf } from './trail.ts';

/** The subject and `id`, the person searched for, go into the event that records the search. */
export type AuditLogRow = Page<AuditEventRow> & Subject & { id?: string | null };

const WINDOW_MS = LIMITS.auditWindowDays * DAY;
const CHAIN_STEPS = 30;

export async function searchLog(ctx: Context, args: QueryAuditEventsArgs): Promise<AuditLogRow> {
  const filter = args.filter ?? {};
  const { referenceCode, candidateId } = filter;
  if (referenceCode && candidateId) {
    throw invalid('field_invalid', 'Give a reference code or a candidate, not both.');
  }

  const subject = referenceCode ? await subjectOfCode(ctx, referenceCode) : { candidateId };
  const trail = referenceCode || candidateId ? await trailOf(ctx, subject) : null;
  const where = allOf(trail, windowOf(filter), conditionOf(filter));

  const page = await readEvents(ctx, args, where, { grouped: !!args.grouped, descending: true });
  return { ...page, ...subject, id: filter.actorUserId };
}

export async function loadEvent(ctx: Context, id: string): Promise<AuditEventRow | null> {
  if (!isUuid(id)) return null;
  return (await readEvents(ctx, {}, sql`id = ${id}`, { grouped: false })).nodes[0] ?? null;
}

export async function chainOf(ctx: Context, eventId: string): Promise<AuditEventRow[]> {
  const event = await loadEvent(ctx, eventId);
  if (!event) return [];

  const { applicationId, intakeId } = event;
  const steps =
    applicationId || intakeId
      ? await trailOf(ctx, applicationId ? { applicationId } : { intakeId })
      : inRequest(event.parentRequestId ?? event.requestId);

  const where = sql`${steps} and (is_change or id = ${event.id})`;
  return (await readEvents(ctx, { first: CHAIN_STEPS }, where, { grouped: true })).nodes;
}

function inRequest(requestId: string | null): Sql {
  return sql`(request_id = ${requestId} or parent_request_id = ${requestId})`;
}

function conditionOf(filter: AuditEventFilter): Sql {
  const { actorUserId, entityType, entityId, action, outcome, requestId, groupId } = filter;
  const showsLogReads = actorUserId || entityType || action || requestId || groupId;

  return allOf(
    actorUserId && sql`actor_user_id = ${actorUserId} or on_behalf_of_user_id = ${actorUserId}`,
    entityType && sql`entity_type = ${entityType}`,
    entityId && sql`entity_id = ${entityId}`,
    action && sql`action = ${action}`,
    outcome && sql`outcome = ${outcome.toLowerCase()}`,
    requestId && inRequest(requestId),
    groupId && sql`group_id = ${groupId}`,
    filter.isHighRisk && sql`action = any(${HIGH_RISK_ACTIONS})`,
    filter.isUnattributed && sql`actor_unknown or source_service = 'unknown'`,
    !showsLogReads && sql`not starts_with(action, 'audit_log.')`,
  );
}

/** With an hour's grace, for whole days across a change of the clocks. */
export function isWindowTooLong(from: Date, to: Date): boolean {
  return to.getTime() - from.getTime() > WINDOW_MS + 3_600_000;
}

function windowOf(filter: AuditEventFilter): Sql {
  const { occurredFrom, occurredTo } = filter;
  const { referenceCode, candidateId, entityId, requestId, groupId, isUnattributed } = filter;
  const isNarrow =
    referenceCode || candidateId || entityId || requestId || groupId || isUnattributed;

  const end = occurredTo ?? new Date();
  if (occurredFrom && occurredTo && occurredFrom > occurredTo) {
    throw invalid('end_before_start', 'The window must end after it begins.');
  }
  if (!isNarrow && occurredFrom && isWindowTooLong(occurredFrom, end)) {
    throw invalid('window_too_long', `Search at most ${LIMITS.auditWindowDays} days at a time.`);
  }

  const from = occurredFrom ?? (isNarrow ? null : new Date(end.getTime() - WINDOW_MS));
  return allOf(
    from && sql`occurred_at >= ${from}`,
    occurredTo && sql`occurred_at <= ${occurredTo}`,
  );
}

/** `where` names bare columns, so that it also fits the inner table of each statement here. */
async function readEvents(
  ctx: Context,
  args: Pick<QueryAuditEventsArgs, 'first' | 'after'>,
  where: Sql,
  { grouped, descending }: { grouped: boolean; descending?: boolean },
): Promise<Page<AuditEventRow>> {
  const isFirstOfGroup = sql`event.id = (
    select id from compliance.audit_event
    where group_id = event.group_id and ${where} order by group_id, id limit 1)`;

  const { nodes, pageInfo } = await readPage<StoredEvent>(ctx, args, {
    select: sql`event.*`,
    from: sql`compliance.audit_event event`,
    where: allOf(where, grouped && isFirstOfGroup),
    sort: { by: [sql`occurred_at`, sql`id`], descending },
  });
  if (!grouped)
    return {
      pageInfo,
      nodes: await narrate(
        ctx,
        nodes.map((event) => [event]),
      ),
    };

  // A few events of each action are enough to choose the main one from.
  const members = await ctx.db.query<StoredEvent>(sql`
    select * from (
      select *, count(*) over (partition by group_id) - 1 as other_event_count,
        row_number() over (partition by group_id, action order by id) as place
      from compliance.audit_event
      where group_id = any(${nodes.map(({ groupId }) => groupId)}) and ${where}) member
    where place <= 3 order by id`);

  const groups = nodes.map(({ groupId }) => members.filter((event) => event.groupId === groupId));
  return { pageInfo, nodes: await narrate(ctx, groups) };
}
