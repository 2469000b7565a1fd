import { type Context, LIMITS, type Sql, sql } from '../../kit/index.ts';
import { heldOnCandidate } from '../candidates/entities.ts';
import type { CandidateFacets, Facet } from '../generated.ts';
import { candidatesFound, type Criteria } from './search.ts';
import { settledTiers } from './tiers.ts';

const MOST_VALUES = 30;

/** `from` gives a `value` and its `label` for each candidate. */
function commonest(from: Sql): Sql {
  return sql`array(
    select json_build_object('value', min(value), 'label', min(label), 'count', count(distinct id))
    from (${from}) as counted where value is not null
    group by platform.fold(value) order by count(distinct id) desc, min(label) limit ${MOST_VALUES})`;
}

export async function facetsOf(ctx: Context, criteria: Criteria): Promise<CandidateFacets> {
  const tiers = criteria.q ? await settledTiers(ctx) : undefined;
  const labelsIn = (table: Sql, among: Sql): Sql =>
    commonest(sql`
      select candidate_id as id, label as value, label from ${table}
      where candidate_id = any(array(select id from ${among}))`);

  const [row] = await ctx.db.query<
    Record<Exclude<keyof CandidateFacets, 'count' | 'isPartial'>, Facet[]> & { count: number }
  >(sql`
    with found as materialized (
      select id, created_at from talent.candidate where ${candidatesFound(ctx, criteria, tiers)}
    ), newest as materialized (
      select id from found order by created_at desc limit ${LIMITS.facetedCandidates}
    ), profile as materialized (
      select id, location_text, country_code, education_level_key, status_key
      from newest join talent.candidate using (id)
      where ${heldOnCandidate(ctx, 'candidate.read_profile')})
    select (select count(*)::int from found),
      ${labelsIn(sql`talent.candidate_skill`, sql`newest`)} as skills,
      ${labelsIn(sql`talent.candidate_tag`, sql`profile`)} as tags,
      ${commonest(sql`select id, town as value, town as label from profile, trim(split_part(location_text, ',', 1)) as town`)} as locations,
      ${commonest(sql`select id, country_code as value, country_code as label from profile`)} as countries,
      ${commonest(sql`select id, upper(status_key) as value, status_key as label from profile`)} as statuses,
      ${commonest(sql`
        select profile.id, key as value, label from profile join identity.shared_reference_value
          on vocabulary = 'education_level' and key = education_level_key`)} as education_levels`);
  if (!row) throw new Error('Counting gave no row');

  return {
    ...row,
    isPartial: row.count > LIMITS.facetedCandidates,
    countries: relabel(row.countries, (code) => COUNTRIES.of(code) ?? code),
    statuses: relabel(
      row.statuses,
      (key) => key.charAt(0) + key.slice(1).toLowerCase().replaceAll('_', ' '),
    ),
  };
}

const COUNTRIES = new Intl.DisplayNames('en', { type: 'region' });

function relabel(facets: Facet[], labelOf: (value: string) => string): Facet[] {
  return facets.map(({ value, count }) => ({ value, count, label: labelOf(value) }));
}
