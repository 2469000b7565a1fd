import { type Context, isUuid, sql, timeZones, type UserError } from '../kit/index.ts';

/** The zone in which a candidate is told a deadline: that of the location, or else the company's. */
export async function zoneOf({ db }: Context, locationId?: string | null): Promise<string> {
  const id = locationId && isUuid(locationId) ? locationId : null;
  const [found] = await db.query<{ zone: string }>(sql`
    select coalesce(
      (select default_time_zone from identity.shared_location where id = ${id}), default_time_zone) as zone
    from identity.shared_workspace`);
  return found?.zone ?? 'UTC';
}

export async function unknownZone(ctx: Context, timeZone: string): Promise<UserError | null> {
  if ((await timeZones(ctx)).includes(timeZone)) return null;

  const message = 'Use a zone named for a place, such as Europe/Berlin.';
  return { path: 'timeZone', code: 'time_zone_invalid', message };
}
