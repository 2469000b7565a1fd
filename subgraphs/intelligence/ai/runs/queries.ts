import { audit, type Context, isUuid, type Page, rowLoader, sql } from '../../../kit/index.ts';
import type { QueryAiRunsArgs } from '../../generated.ts';
import { CAPABILITIES } from '../capabilities/catalogue.ts';
import { type AiRunRow, reviews, runs } from './entities.ts';

export async function listRuns(ctx: Context, args: QueryAiRunsArgs): Promise<Page<AiRunRow>> {
  const { capabilityKey, status, actorId } = args.filter ?? {};

  const page = await runs.page(ctx, args, {
    where: [
      capabilityKey && sql`capability_key = ${capabilityKey}`,
      status && sql`status = ${status}`,
      actorId && sql`actor_id = ${isUuid(actorId) ? actorId : null}`,
    ],
    sort: { by: [], descending: true },
  });

  await audit(ctx, { action: 'ai_ledger.viewed', facts: { count: page.nodes.length } });
  return page;
}

export function labelOf({ capabilityKey }: AiRunRow): string {
  return capabilityKey === 'connection_test'
    ? 'Connection test'
    : CAPABILITIES[capabilityKey].label;
}

export const reviewsOf = reviews.listBy('runId', sql`id desc`);

export interface AiRunContentRow {
  runId: string;
  applicationId: string | null;
  jobId: string;
  input: string;
  output: string;
}

export const payloadOf = rowLoader<AiRunContentRow>(
  ({ db }, ids) =>
    db.query(sql`select * from intelligence.ai_run_payload where run_id = any(${ids})`),
  ({ runId }) => runId,
);

/** For a run that the caller has reached through something of their own. */
export const runOf = rowLoader<AiRunRow & { promptVersionNo: number | null }>(
  ({ db }, ids) =>
    db.query(sql`
      select run.*, prompt.version_no as prompt_version_no from intelligence.ai_run run
      left join intelligence.ai_prompt_version prompt on prompt.id = run.prompt_version_id
      where run.id = any(${ids})`),
  ({ id }) => id,
);
