import { type Context, perContext, sql } from '../../kit/index.ts';
import type { MetricFreshness } from '../generated.ts';
import type { Stage } from './metrics/measures.ts';

interface WorkspaceFacts extends MetricFreshness {
  today: string;
  currencyCode: string | null;
}

/** Read before any count, so that an answer never claims to be fresher than it is. */
export const workspaceFacts = perContext(async ({ db }): Promise<WorkspaceFacts> => {
  const [facts] = await db.query<WorkspaceFacts>(sql`
    select as_of, refreshed_at, as_of < now() - interval '5 minutes' as is_stale,
      default_time_zone as time_zone, default_currency_code as currency_code,
      (now() at time zone default_time_zone)::date as today
    from intelligence.analytics_freshness, identity.shared_workspace`);

  if (!facts) throw new Error('The workspace has not been set up');
  return facts;
});

/** One job's stages in its own order. Across jobs, the catalogue's, and those of any pipeline. */
export function stagesOf({ db }: Context, jobId?: string | null): Promise<Stage[]> {
  return db.query(sql`
    select key, stage.label, stage.is_terminal,
      ${jobId ? sql`position is not null` : sql`is_in_use`} as is_active
    from talent.shared_stage stage
    left join talent.shared_job_stage step on step.job_id = ${jobId}::uuid and step.stage_key = key
    order by coalesce(position, usual_index, order_index), order_index`);
}
