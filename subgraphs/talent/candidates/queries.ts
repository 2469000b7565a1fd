import {
  audit,
  type Context,
  forbidden,
  historyLoader,
  holds,
  type Page,
  referenceValue,
  rowLoader,
  type Sort,
  sql,
} from '../../kit/index.ts';
import type {
  CandidateSort,
  CandidateStatus,
  QueryCandidateArgs,
  QueryCandidatesArgs,
  ReferenceValue,
} from '../generated.ts';
import { filterBy } from '../search/filter.ts';
import { type Search, searchFor } from '../search/search.ts';
import { allCandidates, type CandidateRow, candidates } from './entities.ts';

export const STATUSES: Record<string, CandidateStatus> = {
  active: 'ACTIVE',
  passive: 'PASSIVE',
  do_not_contact: 'DO_NOT_CONTACT',
};

export async function findCandidate(
  ctx: Context,
  { id, includeDeleted }: QueryCandidateArgs,
): Promise<CandidateRow | null> {
  return (await among(ctx, includeDeleted)).load(ctx, id);
}

export async function listCandidates(
  ctx: Context,
  args: QueryCandidatesArgs,
): Promise<Page<CandidateRow>> {
  const search = args.q?.trim() ? searchFor(ctx, args.q) : null;

  return (await among(ctx, args.includeDeleted)).page(ctx, args, {
    where: [search?.matches, filterBy(ctx, args.filter ?? {})],
    sort: sortOf(args.sort ?? 'RELEVANCE', search),
  });
}

async function among(ctx: Context, includeDeleted?: boolean | null): Promise<typeof candidates> {
  if (!includeDeleted) return candidates;

  const denialReason = holds(ctx, 'candidate.read_deleted') ? undefined : 'permission_denied';
  await audit(ctx, { action: 'candidate.removed_listed', denialReason });
  if (denialReason) throw forbidden('You may not see removed candidates.');
  return allCandidates;
}

function sortOf(sort: CandidateSort, search: Search | null): Sort {
  if (sort === 'NAME_ASC') return { by: [sql`platform.fold(candidate.display_name)`] };

  const closeness = sort === 'RELEVANCE' && search?.closeness ? [search.closeness] : [];
  return { by: [...closeness, sql`candidate.created_at`], descending: true };
}

export interface CandidateStatusIntervalRow {
  value: string;
  validFrom: Date;
}

export const statusHistoryOf = historyLoader('talent.candidate_status_history');

const arrivalOf = rowLoader(
  ({ db }, ids) =>
    db.query<{ id: string; sourceKey: string }>(sql`
      select id, source_key from talent.intake where id = any(${ids})`),
  ({ id }) => id,
);

export async function sourceOf(ctx: Context, row: CandidateRow): Promise<ReferenceValue | null> {
  const arrival = await arrivalOf(ctx, row.createdFromIntakeId);
  return arrival && referenceValue(ctx, 'source_channel', arrival.sourceKey);
}

export const retentionOf = rowLoader(
  ({ db }, ids) =>
    db.query<{ candidateId: string; dueOn: string | null }>(sql`
      select candidate_id, to_char(due_at at time zone 'UTC', 'YYYY-MM-DD') as due_on
      from compliance.shared_retention_due where candidate_id = any(${ids})`),
  ({ candidateId }) => candidateId,
);
