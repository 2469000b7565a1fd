import {
  allOf,
  anyOf,
  contains,
  type Context,
  type Page,
  rowLoader,
  type Sql,
  sql,
} from '../../kit/index.ts';
import { type DocumentRow, documents, parseAttempts } from '../documents/entities.ts';
import type { IntakeFilter, QueryIntakesArgs } from '../generated.ts';
import { type IntakeBatchRow, type IntakeRow, intakes } from './entities.ts';
import { IS_OVERDUE, IS_SNOOZED } from './inbox/timing.ts';
import { BEING_READ } from './lifecycle.ts';

const hasFile = (where: Sql): Sql => sql`exists (
  select from talent.document join platform.file on file.id = document.file_id
  where document.intake_id = intake.id and ${where})`;

export function matching(q: string | null | undefined, filter: IntakeFilter): Sql {
  const { state, source, jobId, parseStatus, assignedToId, receivedFrom, receivedTo } = filter;
  const { channelId, hasAttachment, isSnoozed, isOverdue } = filter;

  return allOf(
    q && anyOf(contains(sql`intake.display_name`, q), hasFile(contains(sql`file.filename`, q))),
    state && sql`intake.state = any(${state})`,
    source && sql`intake.source_key = any(${source})`,
    channelId && sql`intake.channel_id = ${channelId}`,
    jobId && sql`intake.job_id = ${jobId}`,
    parseStatus && sql`intake.parse_status = any(${parseStatus})`,
    assignedToId && sql`intake.assigned_to_id = ${assignedToId}`,
    hasAttachment != null && sql`${hasFile(sql`true`)} = ${hasAttachment}`,
    isSnoozed != null && sql`${IS_SNOOZED} = ${isSnoozed}`,
    isOverdue != null && sql`${IS_OVERDUE} = ${isOverdue}`,
    receivedFrom && sql`intake.received_at >= ${receivedFrom}`,
    receivedTo && sql`intake.received_at <= ${receivedTo}`,
  );
}

export function listIntakes(ctx: Context, args: QueryIntakesArgs): Promise<Page<IntakeRow>> {
  return intakes.page(ctx, args, {
    where: [matching(args.q, args.filter ?? {})],
    sort: { by: [sql`intake.received_at`], descending: args.sort !== 'RECEIVED_ASC' },
  });
}

export const attachmentsOf = documents.listBy('intakeId', sql`document.id`);

export const attemptsOfIntake = parseAttempts.listBy('intakeId', sql`parse_attempt.id desc`);

export async function cvOf(ctx: Context, intakeId: string): Promise<DocumentRow | null> {
  return (await attachmentsOf(ctx, intakeId)).findLast(({ typeKey }) => typeKey === 'cv') ?? null;
}

const progressOf = rowLoader(
  ({ db }, ids) =>
    db.query<{ id: string; left: number }>(sql`
      select batch.id, count(*) as left
      from talent.intake_batch batch join talent.intake on intake.id = any(batch.intake_ids)
      where batch.id = any(${ids}) and intake.state = any(${BEING_READ})
      group by batch.id`),
  ({ id }) => id,
);

export async function leftToRead(ctx: Context, batch: IntakeBatchRow): Promise<number> {
  return (await progressOf(ctx, batch.id))?.left ?? 0;
}
