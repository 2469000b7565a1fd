import { allOf, candidateInScope, groupLoader, type Permission, sql } from '../../kit/index.ts';
import { type CandidateMatchRow, rematches, type RematchRow } from './entities.ts';

const RUNS_SHOWN = 10;
const NEEDED: Permission[] = [
  'candidate.read',
  'candidate.read_profile',
  'pool.read',
  'scoring.read',
];

export const rematchesOf = groupLoader<RematchRow>(
  (ctx, ids) =>
    ctx.db.query(sql`
      select run.* from unnest(${ids}::uuid[]) as pool_id, lateral (
        select * from intelligence.rematch where talent_pool_id = pool_id and ${rematches.visible(ctx)}
        order by id desc limit ${RUNS_SHOWN}) run
      order by run.id desc`),
  ({ talentPoolId }) => talentPoolId,
);

/** Someone drops out who has since said no, left the pool or sent another CV. */
export const matchesOf = groupLoader<CandidateMatchRow & { rematchId: string }>(
  (ctx, ids) =>
    ctx.db.query(sql`
      select result.*, rematch.id || ':' || holder.candidate_id as id, holder.candidate_id, (
          select id from talent.shared_application
          where candidate_id = holder.candidate_id and job_id = rematch.job_id
          order by id desc limit 1) as application_id
      from intelligence.rematch_result result
      join intelligence.rematch on rematch.id = rematch_id
      join talent.shared_document holder on holder.id = result.document_id
      where rematch_id = any(${ids})
        and exists (
          select from talent.shared_matchable_cv
          where candidate_id = holder.candidate_id and document_id = result.document_id offset 0)
        and exists (
          select from talent.shared_pool_admission
          where pool_id = talent_pool_id and candidate_id = holder.candidate_id offset 0)
        and ${allOf(...NEEDED.map((name) => candidateInScope(ctx, name, sql`holder.candidate_id`)))}
      order by overall desc, document_id desc`),
  ({ rematchId }) => rematchId,
);
