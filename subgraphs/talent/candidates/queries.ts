import {
  allOf,
  audit,
  type Context,
  forbidden,
  historyLoader,
  holds,
  type Page,
  type PageArguments,
  readPage,
  referenceValue,
  rowLoader,
  type Sql,
  sql,
} from '../../kit/index.ts';
import type {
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
  const records = await among(ctx, args.includeDeleted);
  const filter = filterBy(ctx, args.filter ?? {});
  const sort = args.sort ?? 'RELEVANCE';

  if (sort === 'RELEVANCE' && search?.closeness) {
    return closestFirst(ctx, args, records, { ...search, closeness: search.closeness, filter });
  }
  return records.page(ctx, args, {
    where: [search?.matches, filter],
    sort:
      sort === 'NAME_ASC'
        ? { by: [sql`platform.fold(candidate.display_name)`] }
        : { by: [sql`candidate.created_at`], descending: true },
  });
}

/** Sorts the matches first, so that access and filters are checked only until the page is full. */
async function closestFirst(
  ctx: Context,
  args: PageArguments,
  records: typeof candidates,
  { matches, closeness, filter }: Required<Search> & { filter: Sql },
): Promise<Page<CandidateRow>> {
  const { nodes, pageInfo } = await readPage<{ id: string }>(ctx, args, {
    select: sql`candidate.id`,
    from: sql`(
      select *, ${closeness} as closeness from talent.candidate where ${matches}
      order by closeness desc, created_at desc, id desc offset 0) as candidate`,
    where: allOf(records.visible(ctx), filter),
    sort: { by: [sql`closeness`, sql`candidate.created_at`, sql`candidate.id`], descending: true },
  });

  const rows = await Promise.all(nodes.map(({ id }) => records.load(ctx, id)));
  return { nodes: rows.filter((row) => row !== null), pageInfo };
}

async function among(ctx: Context, includeDeleted?: boolean | null): Promise<typeof candidates> {
  if (!includeDeleted) return candidates;

  const denialReason = holds(ctx, 'candidate.read_deleted') ? undefined : 'permission_denied';
  await audit(ctx, { action: 'candidate.removed_listed', denialReason });
  if (denialReason) throw forbidden('You may not see removed candidates.');
  return allCandidates;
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
