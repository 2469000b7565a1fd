import {
  contains,
  type Context,
  DAY,
  groupLoader,
  LIMITS,
  type Page,
  type Reference,
  rowLoader,
  sql,
} from '../../kit/index.ts';
import type {
  JobAssignmentsArgs,
  QueryAssignablePeopleArgs,
  QueryMyAssignmentsArgs,
} from '../generated.ts';
import { ASSIGNMENT_ROLES, BY_ROLE } from './assignment-roles.ts';
import { type AssignmentRow, assignments } from './entities.ts';

const historyOf = assignments.listBy('subjectId', sql`${BY_ROLE}, valid_from desc, id`);

export async function assignmentsOf(
  ctx: Context,
  subjectId: string,
  { at, roleKey, includeHistory }: JobAssignmentsArgs,
): Promise<AssignmentRow[]> {
  const isWanted = ({ validFrom, validTo, hasEnded }: AssignmentRow) =>
    at ? validFrom <= at && (!validTo || at < validTo) : includeHistory || !hasEnded;

  const history = await historyOf(ctx, subjectId);
  return history.filter(isWanted).filter((row) => !roleKey || row.roleKey === roleKey);
}

export function myAssignments(
  ctx: Context,
  args: QueryMyAssignmentsArgs,
): Promise<Page<AssignmentRow>> {
  const { roleKey, subject } = args.filter ?? {};

  return assignments.page(ctx, args, {
    where: [
      sql`user_id = ${ctx.actor.userId} and is_current and is_live`,
      roleKey && sql`role_key = ${roleKey}`,
      subject && sql`(application_id is null) = ${subject === 'JOB'}`,
    ],
    sort: { by: [sql`valid_from`], descending: true },
  });
}

export function assignablePeople(
  { db }: Context,
  { roleKey, q }: QueryAssignablePeopleArgs,
): Promise<Reference[]> {
  return db.query(sql`
    select id from identity.shared_user
    where is_active and ${contains(sql`display_name`, q ?? '')} and id in (
      select user_id from policy.shared_capacity where capacity = (
        select attributes ->> 'capacity' from identity.shared_reference_value
        where vocabulary = ${ASSIGNMENT_ROLES} and key = ${roleKey}))
    order by platform.fold(display_name), id limit ${LIMITS.pageSize}`);
}

// Who leads a job or an application is part of it, so these need no scope of their own.
const leadsOf = groupLoader<{ id: string; subjectId: string; roleKey: string }>(
  ({ db }, ids) =>
    db.query(sql`
      select user_id as id, subject_id, role_key from hiring.shared_assignment
      where subject_id = any(${ids}) and role_key in ('primary_recruiter', 'hiring_manager')
      order by shared_assignment.id`),
  (lead) => lead.subjectId,
);

export async function peopleAs(ctx: Context, id: string, roleKey: string): Promise<Reference[]> {
  return (await leadsOf(ctx, id)).filter((lead) => lead.roleKey === roleKey);
}

export const recruiterOf = rowLoader<{ id: string; applicationId: string }>(
  ({ db }, ids) =>
    db.query(sql`
      select user_id as id, application_id from hiring.shared_application_recruiter
      where application_id = any(${ids}) and user_id is not null`),
  (recruiter) => recruiter.applicationId,
);

const capacitiesOf = groupLoader<{ userId: string; capacity: string }>(
  ({ db }, ids) => db.query(sql`select * from policy.shared_capacity where user_id = any(${ids})`),
  (held) => held.userId,
);

export async function isEligible(ctx: Context, row: AssignmentRow): Promise<boolean> {
  const held = await capacitiesOf(ctx, row.userId);
  return held.some(({ capacity }) => capacity === row.capacity);
}

export function durationDaysOf({ validFrom, validTo }: AssignmentRow): number {
  const end = Math.min(Date.now(), validTo?.getTime() ?? Infinity);
  return Math.max(0, Math.floor((end - validFrom.getTime()) / DAY));
}
