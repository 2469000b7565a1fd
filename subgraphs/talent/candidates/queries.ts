import {
  allOf,
  audit,
  type Context,
  forbidden,
  historyLoader,
  holds,
  type Page,
  readPage,
  referenceValue,
  rowByRow,
  rowLoader,
  sql,
} from '../../kit/index.ts';
import { fewCandidates } from '../applications/narrow-scope.ts';
import type {
  CandidateStatus,
  QueryCandidateArgs,
  QueryCandidatesArgs,
  ReferenceValue,
} from '../generated.ts';
import { closestFirst } from '../search/closest-first.ts';
import { filterBy } from '../search/filter.ts';
import { parseQuery, wantedTerms } from '../search/parse-query.ts';
import { matchesSearch } from '../search/search.ts';
import { settledTiers } from '../search/tiers.ts';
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
  const typed = args.q?.trim();
  const search = parseQuery(typed ?? '');
  const records = await among(ctx, args.includeDeleted);
  const filter = filterBy(ctx, args.filter ?? {});
  const sort = args.sort ?? 'RELEVANCE';
  const isVisible = rowByRow(records.visible(ctx));

  if (sort === 'RELEVANCE' && wantedTerms(search).length > 0) {
    const page = await closestFirst(ctx, args, search, allOf(isVisible, filter));
    const rows = await Promise.all(page.nodes.map(({ id }) => records.load(ctx, id)));
    return { ...page, nodes: rows.filter((row) => row !== null) };
  }

  return readPage(ctx, args, {
    select: sql`candidate.*`,
    from: sql`talent.candidate`,
    where: allOf(
      await fewCandidates(ctx),
      isVisible,
      typed && matchesSearch(ctx, typed, await settledTiers(ctx)),
      filter,
    ),
    sort:
      sort === 'NAME_ASC'
        ? { by: [sql`platform.fold(candidate.display_name)`, sql`candidate.id`] }
        : { by: [sql`candidate.created_at`, sql`candidate.id`], descending: true },
  });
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
