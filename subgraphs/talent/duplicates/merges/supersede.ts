// Two live applications to one job cannot both go on. The earlier does.
import { type Context, identifier, sql, type UserError } from '../../../kit/index.ts';
import { stageToReturnTo } from '../../applications/change-status.ts';
import { Application } from '../../applications/entities.ts';
import { saveChange } from '../../applications/save-change.ts';
import {
  type Operation,
  type PlannedOperation,
  rewriteRow,
  type Values,
  valuesOf,
} from './operations.ts';

/** Published views with an `application_id` for each promise that ending it would break. */
const COMMITMENTS = [
  { view: 'hiring.shared_live_interview', what: 'a live interview' },
  { view: 'hiring.shared_live_offer', what: 'a live offer' },
];

export async function planSupersessions(
  { db }: Context,
  candidateIds: string[],
): Promise<PlannedOperation[]> {
  const later = await db.query<{
    rowKey: string;
    label: string;
    firstId: string;
    previous: Values;
  }>(sql`
    select id as row_key, reference_code as label, first_id,
      ${valuesOf(['status_key', 'hold_reason_key', 'last_activity_at'])} as previous
    from (
      select *, first_value(id) over (partition by job_id order by applied_at, id) as first_id
      from talent.application
      where candidate_id = any(${candidateIds}) and is_active and deleted_at is null) live
    where id <> first_id order by id`);

  return later.map(({ firstId, ...row }) => ({
    ...row,
    kind: 'SUPERSEDE_APPLICATION',
    target: 'talent.application',
    subject: 'Application',
    next: { status_key: 'superseded_by_merge', hold_reason_key: null, superseded_by_id: firstId },
  }));
}

export async function commitmentsOf(
  { db }: Context,
  superseded: PlannedOperation[],
): Promise<UserError[]> {
  const obstacles = [];

  for (const { rowKey, label } of superseded) {
    for (const { view, what } of COMMITMENTS) {
      const live = await db.query(
        sql`select from ${identifier(view)} where application_id = ${rowKey}`,
      );
      if (live.length === 0) continue;

      const message = `The merge would end ${label}, which has ${what}. Settle that first.`;
      obstacles.push({ path: null, code: 'merge_would_supersede_live_application', message });
    }
  }
  return obstacles;
}

/** An application that stays with the survivor may have taken the place of one that would come back. */
export async function rivalsOf({ db }: Context, operations: Operation[]): Promise<UserError[]> {
  const keysOf = (wanted: Operation['kind']): string[] =>
    operations
      .filter(({ kind, target }) => kind === wanted && target === 'talent.application')
      .map(({ rowKey }) => rowKey);
  const moved = keysOf('REPARENT');

  const clashes = await db.query<{ ended: string; rival: string }>(sql`
    select ended.reference_code as ended, rival.reference_code as rival
    from talent.application ended join talent.application rival using (candidate_id, job_id)
    where ended.id = any(${keysOf('SUPERSEDE_APPLICATION')}::uuid[]) and ended.deleted_at is null
      and rival.is_active and rival.deleted_at is null
      and (ended.id = any(${moved}::uuid[])) = (rival.id = any(${moved}::uuid[]))
    order by ended.id`);

  return clashes.map(({ ended, rival }) => ({
    path: null,
    code: 'active_application_exists',
    message: `This would bring back ${ended} beside ${rival}, for the same job. End or remove ${rival} first.`,
  }));
}

export async function supersede(ctx: Context, { rowKey, next }: Operation): Promise<void> {
  for (const application of await ctx.db.find(Application, { id: rowKey })) {
    await saveChange(ctx, application, {
      statusKey: 'superseded_by_merge',
      supersededById: next.superseded_by_id,
    });
  }
}

export async function reinstate(ctx: Context, operation: Operation): Promise<void> {
  const { rowKey, previous } = operation;

  for (const application of await ctx.db.find(Application, { id: rowKey })) {
    // Its stage may have left the pipeline meanwhile.
    await saveChange(ctx, application, {
      statusKey: previous.status_key === 'on_hold' ? 'on_hold' : 'active',
      holdReasonKey: previous.hold_reason_key,
      stageKey: await stageToReturnTo(ctx, application),
    });
  }

  // A change of status counts as activity, and this one is none.
  await rewriteRow(ctx, operation, {}, previous);
}
