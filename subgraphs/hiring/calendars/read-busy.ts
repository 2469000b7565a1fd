import ICAL from 'ical.js';
import { Temporal } from 'temporal-polyfill';
import { DAY } from '../../kit/durations.ts';
import { clip, type Span } from './free-time.ts';

/** Ends the UID of every invitation. Read back as busy time, an interview would block its own move. */
export const OWN_UID = '@interviews.talentflow';

export interface BusyRequest {
  text: string;
  window: Span;
  /** The owner's: for whole days, and for times that name no zone. */
  timeZone: string;
}

/** When an iCalendar text says that its owner is busy. Throws if it is no calendar. */
export function readBusy({ text, window, timeZone }: BusyRequest): Span[] {
  const calendar = new ICAL.Component(ICAL.parse(text.trim()));
  if (calendar.name !== 'vcalendar') throw new Error('This is not a calendar');

  const events = calendar.getAllSubcomponents('vevent');
  const clock = (property: ICAL.Property | null) => (time: ICAL.Time) =>
    instantOf(time, String(property?.getParameter('tzid') ?? timeZone));

  // One occurrence that was moved or called off is an event of its own, in place of the series'.
  const replaced = new Set(
    events.flatMap((event) => {
      const property = event.getFirstProperty('recurrence-id');
      const time = property?.getFirstValue();
      return time instanceof ICAL.Time ? [`${uidOf(event)} ${clock(property)(time)}`] : [];
    }),
  );

  function* spansOf(component: ICAL.Component): Generator<Span> {
    const event = new ICAL.Event(component, { exceptions: [] });
    const at = clock(component.getFirstProperty('dtstart'));
    if (!event.isRecurring() || event.isRecurrenceException()) {
      const atEnd = component.hasProperty('dtend')
        ? clock(component.getFirstProperty('dtend'))
        : at;
      return yield [at(event.startDate), atEnd(event.endDate)];
    }

    const { duration } = event;
    const longBefore = window[0] - duration.toSeconds() * 1000 - 2 * DAY;
    const series = event.iterator();

    for (let start = series.next(); start; start = series.next()) {
      if (start.toUnixTime() * 1000 < longBefore) continue;
      if (at(start) >= window[1]) return;

      const end = start.clone();
      end.addDuration(duration);
      if (!replaced.has(`${uidOf(component)} ${at(start)}`)) yield [at(start), at(end)];
    }
  }

  const spans = events.filter(takesTime).flatMap((event) => [...spansOf(event)]);
  return clip([...spans, ...calendar.getAllSubcomponents('vfreebusy').flatMap(periodsOf)], window);
}

function uidOf(event: ICAL.Component): string {
  return String(event.getFirstPropertyValue('uid'));
}

function takesTime(event: ICAL.Component): boolean {
  const says = (name: string, value: string) =>
    String(event.getFirstPropertyValue(name)).toUpperCase() === value;

  return (
    event.hasProperty('dtstart') &&
    !uidOf(event).endsWith(OWN_UID) &&
    !says('status', 'CANCELLED') &&
    !says('transp', 'TRANSPARENT') &&
    !says('x-microsoft-cdo-busystatus', 'FREE')
  );
}

function periodsOf(component: ICAL.Component): Span[] {
  return component
    .getAllProperties('freebusy')
    .filter((property) => property.getParameter('fbtype') !== 'FREE')
    .flatMap((property): ICAL.Period[] => property.getValues())
    .map((period) => [period.start.toUnixTime() * 1000, period.getEnd().toUnixTime() * 1000]);
}

/** A zone that the calendar defines is applied by the library; one that it only names is not. */
function instantOf(time: ICAL.Time, timeZone: string): number {
  if (!time.isDate && time.zone !== ICAL.Timezone.localTimezone) return time.toUnixTime() * 1000;

  const { year, month, day, hour, minute } = time;
  return Temporal.ZonedDateTime.from({ year, month, day, hour, minute, timeZone })
    .epochMilliseconds;
}
