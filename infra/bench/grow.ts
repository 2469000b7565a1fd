// Grows the demo by copying its rows in SQL: the API would take hours to make a million.
import type pg from 'pg';

const APPLICATIONS_PER_JOB = 500;

/** Beyond this, a company has more jobs, not busier ones. */
const BUSIEST_JOB_GROWS_UNTIL = 100_000;

/** Inserts a copy of a row called `model` for each row of `from`, with some columns replaced. */
export async function copy(
  db: pg.Client,
  table: string,
  from: string,
  replaced: Record<string, string>,
): Promise<void> {
  const { rows } = await db.query<{ name: string }>(
    `select attname as name from pg_attribute
     where attrelid = $1::regclass and attnum > 0 and not attisdropped and attgenerated = ''`,
    [table],
  );
  const names = rows.map(({ name }) => name);
  const values = names.map((name) => replaced[name] ?? `model.${name}`);
  await db.query(`insert into ${table} (${names.join()}) select ${values.join()} from ${from}`);
}

/**
 * Adds scored applications, each of a new candidate, until there are `total`. One in ten is for
 * `jobId`, until it has 10,000; the rest are spread, unevenly, over new jobs in every department.
 */
export async function growTo(db: pg.Client, total: number, jobId: string): Promise<void> {
  const { rows } = await db.query<{ count: string }>('select count(*) from talent.application');
  const wanted = total - Number(rows[0]?.count);
  const jobs = Math.ceil(wanted / APPLICATIONS_PER_JOB);

  // Triggers are off, so the copies have no history and no audit events.
  await db.query('begin; set local session_replication_role = replica; select setseed(0.5)');
  await planRows(db, { first: total - wanted + 1, total, jobs, jobId });

  await copy(
    db,
    'hiring.job',
    'new_job join hiring.job model on model.id = model_id where new_job.id <> model_id',
    {
      id: 'new_job.id',
      current_version_id: 'version_id',
      reference_code: `'JOB-' || nextval('hiring.job_number')`,
    },
  );
  await copy(
    db,
    'hiring.job_version',
    'new_job join hiring.job_version model on model.job_id = model_id and version_no = 1 where new_job.id <> model_id',
    {
      id: 'version_id',
      job_id: 'new_job.id',
    },
  );
  await copy(
    db,
    'talent.candidate',
    'plan join talent.candidate model on model.id = model_candidate_id',
    {
      id: 'plan.candidate_id',
      reference_code: `'CAN-' || nextval('talent.candidate_number')`,
      display_name: 'plan.name',
      full_name_original: 'plan.name',
      created_at: 'plan.moment',
    },
  );
  await copy(
    db,
    'talent.candidate_email',
    'plan join talent.candidate_email model on model.candidate_id = model_candidate_id',
    {
      id: 'gen_random_uuid()',
      candidate_id: 'plan.candidate_id',
      address: `plan.candidate_id || '.' || model.address`,
    },
  );
  await copyProfiles(db);

  const ofJob = { job_id: 'plan.job_id', job_version_id: 'plan.version_id' };
  await copy(
    db,
    'talent.application',
    'plan join talent.application model on model.id = model_id',
    {
      ...ofJob,
      id: 'plan.id',
      candidate_id: 'plan.candidate_id',
      reference_code: `'APP-' || nextval('talent.application_number')`,
      applied_at: 'plan.moment',
    },
  );
  await copy(
    db,
    'intelligence.score',
    'plan join intelligence.score model on model.id = model_score_id',
    {
      ...ofJob,
      id: 'plan.score_id',
      application_id: 'plan.id',
      overall: 'hundredths / 100.0',
      contributions: 'array[hundredths]',
    },
  );
  await copy(
    db,
    'intelligence.standing',
    'plan join intelligence.standing model on model.application_id = model_id',
    {
      ...ofJob,
      application_id: 'plan.id',
      score_id: 'plan.score_id',
      overall: 'hundredths / 100.0',
    },
  );

  await db.query('commit');
  await db.query('vacuum analyze');
}

/** What search reads. Documents are not copied, so a copy's CV is in the index and gives no snippet. */
async function copyProfiles(db: pg.Client): Promise<void> {
  const ofModel = (table: string) =>
    `plan join ${table} model on model.candidate_id = model_candidate_id`;
  const owned = { id: 'gen_random_uuid()', candidate_id: 'plan.candidate_id' };
  const number = `'+4475' || lpad((abs(hashtext(plan.name || plan.moment)) % 100000000)::text, 8, '0')`;

  await copy(db, 'talent.candidate_skill', ofModel('talent.candidate_skill'), owned);
  await copy(db, 'talent.candidate_phone', ofModel('talent.candidate_phone'), {
    ...owned,
    number,
    e164: number,
  });

  // Building the index afresh is many times quicker than adding to it.
  const { rows } = await db.query<{ definition: string }>(
    `select pg_get_indexdef('talent.candidate_search_keys'::regclass) as definition`,
  );
  await db.query(`
    drop index talent.candidate_search_keys;
    with nameless as materialized (
      select candidate_id, ts_delete(keys, array(
        select key from unnest(tsvector_to_array(keys)) as key where key ~ '^[n~@]')) as keys
      from talent.candidate_search)
    insert into talent.candidate_search
    select candidate.id, keys || search_keys || array_to_tsvector(array[talent.week_key(created_at)]), false
    from ${ofModel('nameless')} join talent.candidate on candidate.id = plan.candidate_id;
    ${rows[0]?.definition}`);
}

async function planRows(
  db: pg.Client,
  { first, total, jobs, jobId }: { first: number; total: number; jobs: number; jobId: string },
): Promise<void> {
  await db.query(`
    create temporary table model on commit drop as
    select row_number() over () - 1 as number, application.id, application.job_id, candidate_id, score_id, display_name
    from talent.application
    join intelligence.standing on application_id = application.id and score_id is not null
    join talent.candidate on candidate.id = candidate_id
    order by application.id limit 60;

    create temporary table new_job on commit drop as
    select series as number, gen_random_uuid() as id, gen_random_uuid() as version_id, job_id as model_id
    from generate_series(1, ${jobs}) series join model on number = series * 7 % 60
    union all
    select 0, id, current_version_id, id from hiring.job where id = ${db.escapeLiteral(jobId)};

    create temporary table plan on commit drop as
    select platform.uuid7() as id, platform.uuid7() as candidate_id, platform.uuid7() as score_id,
      new_job.id as job_id, version_id,
      model.id as model_id, model.candidate_id as model_candidate_id, model.score_id as model_score_id,
      split_part(model.display_name, ' ', 1) || ' ' || initcap(translate(left(md5((series / 5)::text), 7), '0123456789', 'aeiouhlmnr')) as name,
      (10000 * random() ^ 1.5)::int as hundredths,
      now() - random() * interval '2 years' as moment
    from (
      select series, case when series % 10 = 0 and series <= ${BUSIEST_JOB_GROWS_UNTIL} then 0
        else 1 + floor(${jobs} * random() ^ 2) end as job_number
      from generate_series(${first}, ${total}) series) drawn
    join model on model.number = series / 10 % 60
    join new_job on new_job.number = job_number`);
}
