import { allOf, type Context, type Page, referenceValue, sql } from '../../../kit/index.ts';
import type { InboxCounts, QueryInboxArgs } from '../../generated.ts';
import { type IntakeRow, intakes } from '../entities.ts';
import { BEING_READ, WAITING } from '../lifecycle.ts';
import { matching } from '../queries.ts';
import { IS_OVERDUE, IS_SNOOZED } from './timing.ts';

export function listInbox(ctx: Context, args: QueryInboxArgs): Promise<Page<IntakeRow>> {
  const { state, isSnoozed, ...others } = args.filter ?? {};
  const filter = { ...others, state: state ?? WAITING, isSnoozed: isSnoozed ?? false };

  return intakes.page(ctx, args, {
    where: [sql`intake.resolved_at is null`, matching(args.q, filter)],
    sort: { by: [sql`intake.received_at`] },
  });
}

type Tally = Omit<InboxCounts, 'bySource'>;

export async function countInbox(
  ctx: Context,
  jobId: string | null | undefined,
): Promise<InboxCounts> {
  const rows = await ctx.db.query<Tally & { sourceKey: string }>(sql`
    select source_key,
      count(*) filter (where is_waiting) as waiting,
      count(*) filter (where is_waiting and state = 'PARSED') as parsed,
      count(*) filter (where is_waiting and state = 'NEEDS_REVIEW') as needs_review,
      count(*) filter (where is_waiting and parse_status = 'FAILED') as failed,
      count(*) filter (where is_waiting and ${IS_OVERDUE}) as overdue,
      count(*) filter (where is_waiting and assigned_to_id = ${ctx.actor.userId}) as assigned_to_viewer,
      count(*) filter (where state = any(${WAITING}) and ${IS_SNOOZED}) as snoozed,
      count(*) filter (where state = any(${BEING_READ})) as parsing
    from talent.intake, lateral (select state = any(${WAITING}) and not ${IS_SNOOZED} as is_waiting) present
    where ${allOf(intakes.visible(ctx), sql`resolved_at is null`, jobId && sql`job_id = ${jobId}`)}
    group by source_key order by source_key`);

  const total = (name: keyof Tally): number => rows.reduce((sum, row) => sum + row[name], 0);
  const bySource = rows
    .filter(({ waiting }) => waiting > 0)
    .map(async ({ sourceKey, waiting }) => ({
      source: await referenceValue(ctx, 'source_channel', sourceKey),
      count: waiting,
    }));

  return {
    waiting: total('waiting'),
    parsed: total('parsed'),
    needsReview: total('needsReview'),
    failed: total('failed'),
    overdue: total('overdue'),
    assignedToViewer: total('assignedToViewer'),
    snoozed: total('snoozed'),
    parsing: total('parsing'),
    bySource: await Promise.all(bySource),
  };
}
