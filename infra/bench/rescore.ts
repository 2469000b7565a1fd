import { setTimeout as sleep } from 'node:timers/promises';
import type pg from 'pg';
import { z } from 'zod';
import { copy } from './grow.ts';
import type { Rig } from './rig.ts';

const FOLLOW = 'query ($id: ID!) { asyncJob(id: $id) { status isFinished progress { total } } }';
const state = z.object({
  status: z.string(),
  isFinished: z.boolean(),
  progress: z.object({ total: z.number() }).nullable(),
});

export interface RescoreFigures {
  applications: number;
  meanCvCharacters: number;
  seconds: number;
  /** The longest that a request had to wait meanwhile. */
  slowestRequestMs: number;
}

/** From asking to rescore a job until each new score, explanation and audit event is committed. */
export async function measureRescore({ server, recruiter, jobId }: Rig): Promise<RescoreFigures> {
  const meanCvCharacters = await giveEachACv(server.db, jobId);
  await server.forgiveRequests();

  const started = performance.now();
  const { asyncJob } = await recruiter.mutate(
    z.object({ asyncJob: z.object({ id: z.string() }) }),
    'jobRescore',
    { jobId, force: true },
    'asyncJob { id }',
  );

  for (let slowest = 0; ; await sleep(200)) {
    const asked = performance.now();
    const { status, isFinished, progress } = await recruiter.query(state, FOLLOW, asyncJob);
    slowest = Math.max(slowest, performance.now() - asked);
    if (!isFinished) continue;
    if (status !== 'SUCCEEDED' || !progress) throw new Error('The rescore did not succeed');

    return {
      applications: progress.total,
      meanCvCharacters,
      seconds: Math.round((performance.now() - started) / 100) / 10,
      slowestRequestMs: Math.round(slowest),
    };
  }
}

/** The rig's applications have none, so each gets its own copy of one of the demo's. */
async function giveEachACv(db: pg.Client, jobId: string): Promise<number> {
  const ofJob = `job_id = ${db.escapeLiteral(jobId)}`;

  await db.query(`
    begin; set local session_replication_role = replica;
    update talent.application
    set status_key = 'active', rejection_reason_key = null, hold_reason_key = null, terminal_at = null
    where ${ofJob};

    create temporary table plan on commit drop as
    with demo as (
      select array_agg(id) as ids from talent.document
      where parse_attempt_id is not null and candidate_id is not null)
    select candidate_id, platform.uuid7() as document_id, platform.uuid7() as attempt_id,
      ids[1 + row_number() over () % cardinality(ids)] as model_id
    from talent.application, demo
    where ${ofJob} and not exists (select from talent.document where candidate_id = application.candidate_id)`);

  const source = 'plan join talent.document source on source.id = model_id';
  await copy(db, 'talent.document', 'plan join talent.document model on model.id = model_id', {
    id: 'plan.document_id',
    candidate_id: 'plan.candidate_id',
    application_id: 'null',
    parse_attempt_id: 'attempt_id',
  });
  await copy(
    db,
    'talent.parse_attempt',
    `${source} join talent.parse_attempt model on model.id = source.parse_attempt_id`,
    {
      id: 'attempt_id',
      document_id: 'plan.document_id',
    },
  );
  await copy(
    db,
    'talent.parse_result',
    `${source} join talent.parse_result model using (parse_attempt_id)`,
    {
      parse_attempt_id: 'attempt_id',
    },
  );
  await db.query('commit');
  await db.query('vacuum analyze');

  const { rows } = await db.query<{ mean: number }>(
    `select avg(length(cv ->> 'text'))::int as mean from intelligence.scoring_input where ${ofJob}`,
  );
  return rows[0]?.mean ?? 0;
}
