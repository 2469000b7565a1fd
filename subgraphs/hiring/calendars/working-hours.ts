import { z } from 'zod';
import {
  command,
  type Context,
  forbidden,
  holds,
  isUuid,
  LIMITS,
  refuse,
  rowLoader,
  sql,
  userIdOf,
  validate,
} from '../../kit/index.ts';
import type { WorkingHours, WorkingHoursSetInput } from '../generated.ts';
import { unknownZone } from '../time-zones.ts';

const OFFICE_HOURS = [1, 2, 3, 4, 5].map((weekday) => ({
  weekday,
  localStartTime: '09:00',
  localEndTime: '17:00',
}));

const clock = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Enter a time such as 09:00.');
const rule = z.object({
  weekday: z.number().int().min(1).max(7),
  localStartTime: clock,
  localEndTime: clock,
});

/** Until someone says otherwise: office hours, in their own zone or else the company's. */
export const hoursOf = rowLoader<WorkingHours & { id: string }>(
  ({ db }, ids) =>
    db.query(sql`
      select person.id, coalesce(hours.time_zone, person.time_zone, default_time_zone) as time_zone,
        coalesce(rules, ${JSON.stringify(OFFICE_HOURS)}) as rules
      from identity.shared_user person
      left join hiring.working_hours hours on user_id = person.id
      cross join identity.shared_workspace
      where person.id = any(${ids.filter(isUuid)})`),
  (hours) => hours.id,
);

export function whoseHours(ctx: Context, userId: string | null | undefined): string {
  if (!userId || userId === ctx.actor.userId) return userIdOf(ctx);
  if (!holds(ctx, 'interview.manage')) throw forbidden('These are a colleague’s working hours.');
  return userId;
}

export const setWorkingHours = command(async (ctx, input: WorkingHoursSetInput) => {
  const userId = whoseHours(ctx, input.userId);
  if (!(await hoursOf(ctx, userId))) refuse('not_found', 'No such colleague was found.', 'userId');

  const { rules } = validate(
    z.object({ rules: z.array(rule).max(LIMITS.workingPeriods) }),
    input,
    await unknownZone(ctx, input.timeZone),
  );

  await ctx.db.query(sql`
    insert into hiring.working_hours values (${userId}, ${input.timeZone}, ${JSON.stringify(rules)})
    on conflict (user_id) do update set time_zone = excluded.time_zone, rules = excluded.rules`);
  return {};
});
