import pg from 'pg';
import type { PastJob } from './past.ts';
import { rowsOfJob } from './rows.ts';

/** A hosted database seldom lets its owner switch triggers off. */
export async function mayPlantPast(databaseUrl: string): Promise<boolean> {
  const db = new pg.Client(databaseUrl);
  await db.connect();
  try {
    const { rowCount } = await db.query(
      "select where has_parameter_privilege('session_replication_role', 'set')",
    );
    return rowCount === 1;
  } finally {
    await db.end();
  }
}

/** Triggers would date everything today, and put into the audit log acts that nobody did. */
async function withoutTriggers(
  databaseUrl: string,
  write: (db: pg.Client) => Promise<void>,
): Promise<void> {
  const db = new pg.Client(databaseUrl);
  await db.connect();
  try {
    await db.query('begin; set local session_replication_role = replica');
    await write(db);
    await db.query('commit');
  } finally {
    await db.end();
  }
}

/** Moves every job back by about three weeks, to before its applicants, and keeps their order. */
export function ageJobs(databaseUrl: string): Promise<void> {
  return withoutTriggers(databaseUrl, async (db) => {
    await db.query(`
      create temporary table aged as
      select id, interval '1 day' * (19 + rank() over (order by created_at desc)) as age from hiring.job;

      update hiring.job
      set created_at = created_at - age, opened_at = opened_at - age, closed_at = closed_at - age
      from aged where aged.id = job.id;
      update hiring.job_version set created_at = created_at - age, effective_from = effective_from - age
      from aged where aged.id = job_id;
      update hiring.job_status_history set valid_from = valid_from - age, valid_to = valid_to - age
      from aged where aged.id = subject_id;
      update hiring.job_version_history set valid_from = valid_from - age, valid_to = valid_to - age
      from aged where aged.id = subject_id;

      insert into intelligence.analytics_change select id, true from aged`);
  });
}

/** Writes past jobs with all their history, as the database's superuser. Gives the jobs' ids. */
export async function plantPast(databaseUrl: string, jobs: PastJob[]): Promise<string[]> {
  const made = jobs.map(rowsOfJob);
  const ids = made.map(({ id }) => id);

  const tables = new Map<string, Record<string, unknown>[]>();
  for (const [table, values] of made.flatMap(({ rows }) => rows)) {
    if (!tables.get(table)?.push(values)) tables.set(table, [values]);
  }

  await withoutTriggers(databaseUrl, async (db) => {
    for (const [table, rows] of tables) {
      const columns = Object.keys(rows[0] ?? {}).join();
      await db.query(
        `insert into ${table} (${columns}) select ${columns} from jsonb_populate_recordset(null::${table}, $1)`,
        [JSON.stringify(rows)],
      );
    }

    await db.query(
      `insert into talent.candidate_search
       select id, talent.keys_of_candidate(id) || search_keys, false from talent.candidate
       where id in (select candidate_id from talent.application where job_id = any($1))`,
      [ids],
    );
    await db.query('insert into intelligence.analytics_change select unnest($1::uuid[]), true', [
      ids,
    ]);
  });
  return ids;
}
