// Which applications need a score. These conditions are on the tables of `INPUTS`.
import { allOf, anyOf, type Context, type Sql, sql } from '../../kit/index.ts';
import { ALGORITHM_VERSION } from '../matching/algorithms.ts';
import type { RescoreRequest } from './events.ts';

export const INPUTS = sql`
  intelligence.scoring_input input
  join intelligence.standing on standing.application_id = input.application_id
  left join intelligence.score on score.id = standing.score_id`;

/** Also true of a score whose CV has gone, and false where there is neither. */
export const IS_OUTDATED = sql`score.input_fingerprint is distinct from case
  when input.parse_attempt_id is not null then coalesce(intelligence.fingerprint(
    input.job_version_id, input.config_version_id, input.vocabulary_revision_id,
    input.parse_attempt_id, input.corrections_hash, input.received_on, ${ALGORITHM_VERSION}), '') end`;

export function isDue({ jobId, applicationId, includesEnded, forcedAt }: RescoreRequest): Sql {
  return allOf(
    jobId && sql`input.job_id = ${jobId}`,
    applicationId && sql`input.application_id = ${applicationId}`,
    !jobId && !applicationId && sql`input.job_status_key in ('open', 'on_hold')`,
    !includesEnded && sql`input.is_active`,
    anyOf(IS_OUTDATED, forcedAt && sql`score.computed_at < ${forcedAt}`),
  );
}

export async function dueApplicationIds(ctx: Context, request: RescoreRequest): Promise<string[]> {
  const rows = await ctx.db.query<{ id: string }>(sql`
    select input.application_id as id from ${INPUTS}
    where ${isDue(request)} order by input.job_id, input.application_id`);
  return rows.map(({ id }) => id);
}
