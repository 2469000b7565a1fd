import {
  allOf,
  type Context,
  identifier,
  joinSql,
  LIMITS,
  type Permission,
  refuse,
  sharedJobs,
  type Sql,
  sql,
} from '../../kit/index.ts';
import { applications } from '../applications/entities.ts';
import { candidates, heldOnCandidate } from '../candidates/entities.ts';
import { candidatesFound, type Criteria } from '../search/search.ts';

const listOf = (table: string, value: string): Sql => sql`(
  select string_agg(${identifier(value)}, ', ' order by position)
  from ${identifier(`talent.${table}`)} where candidate_id = candidate.id)`;

/** Newest first. One whose job the viewer may not read goes by its reference code. */
const applicationsOf = (ctx: Context): Sql => sql`(
  select string_agg(
    format('%s (%s, %s)', coalesce(shared_job.title, application.reference_code), stage.label,
      replace(application.status_key, '_', ' ')),
    '; ' order by application.applied_at desc, application.id desc)
  from talent.application
  join talent.stage on stage.key = application.stage_key
  left join hiring.shared_job on shared_job.id = application.job_id and ${sharedJobs.visible(ctx)}
  where application.candidate_id = candidate.id and ${applications.visible(ctx)})`;

const CONTACT = 'candidate.read_contact';
const PROFILE = 'candidate.read_profile';

type Column = [heading: string, value: Sql | ((ctx: Context) => Sql), permission?: Permission];

/** Each with the permission that guards the same field of `Candidate`. */
const COLUMNS: Column[] = [
  ['Reference', sql`reference_code`],
  ['Name', sql`display_name`],
  ['E-mail', listOf('candidate_email', 'address'), CONTACT],
  ['Phone', listOf('candidate_phone', 'number'), CONTACT],
  ['Links', listOf('candidate_link', 'url'), CONTACT],
  ['Location', sql`location_text`, PROFILE],
  ['Country', sql`country_code`, PROFILE],
  ['Job title', sql`current_title`],
  ['Employer', sql`current_employer_name`, PROFILE],
  ['Months of experience', sql`total_experience_months`, PROFILE],
  ['Skills', listOf('candidate_skill', 'label')],
  ['Tags', listOf('candidate_tag', 'label'), PROFILE],
  ['Status', sql`replace(status_key, '_', ' ')`, PROFILE],
  [
    'Expected pay',
    sql`expected_salary_amount || ' ' || expected_salary_currency_code`,
    'candidate.read_expected_pay',
  ],
  [
    'Current pay',
    sql`current_salary_amount || ' ' || current_salary_currency_code`,
    'candidate.read_current_pay',
  ],
  ['Applications', applicationsOf],
  ['Added', sql`to_char(created_at at time zone 'UTC', 'YYYY-MM-DD')`],
];

export const HEADINGS = COLUMNS.map(([heading]) => heading);

export const PAGE_ROWS = 1000;

const idsFound = (ctx: Context, criteria: Criteria): Sql => sql`
  select candidate.id from talent.candidate
  where ${allOf(heldOnCandidate(ctx, 'candidate.export'), candidatesFound(ctx, criteria))}
  limit ${LIMITS.exportRows + 1}`;

/** A file is never cut short: a search that finds too many is refused. */
async function countWithinLimit({ db }: Context, counting: Sql): Promise<number> {
  const [{ count } = { count: 0 }] = await db.query<{ count: number }>(counting);

  if (count > LIMITS.exportRows) {
    const most = LIMITS.exportRows.toLocaleString('en');
    refuse('too_many_rows', `This is more than ${most} candidates. Narrow the search.`);
  }
  return count;
}

export function countToExport(ctx: Context, criteria: Criteria): Promise<number> {
  return countWithinLimit(ctx, sql`select count(*) from (${idsFound(ctx, criteria)}) found`);
}

/** Settles whom an export holds, oldest first, and says how many they are. */
export function layOutPages(ctx: Context, exportId: string, criteria: Criteria): Promise<number> {
  return countWithinLimit(
    ctx,
    sql`
    with found as (${idsFound(ctx, criteria)}), pages as (
      insert into talent.candidate_export_page
      select ${exportId}, page, array_agg(id)
      from (select id, (row_number() over (order by id) - 1) / ${PAGE_ROWS} as page from found) placed
      group by page)
    select count(*) from found`,
  );
}

/** A field that is withheld from a row is an empty cell. */
export async function rowsOf(ctx: Context, exportId: string, page: number): Promise<string[][]> {
  const ids = sql`(
    select candidate_ids from talent.candidate_export_page
    where export_id = ${exportId} and position = ${page})::uuid[]`;

  const cells = COLUMNS.map(([, value, permission]) => {
    const mayRead = permission ? heldOnCandidate(ctx, permission) : sql`true`;
    const cell = typeof value === 'function' ? value(ctx) : value;
    return sql`coalesce(case when ${mayRead} then (${cell})::text end, '')`;
  });

  const rows = await ctx.db.query<{ cells: string[] }>(sql`
    select array[${joinSql(cells)}] as cells from talent.candidate
    where candidate.id = any(${ids}) and ${candidates.visible(ctx)} order by candidate.id`);
  return rows.map((row) => row.cells);
}
