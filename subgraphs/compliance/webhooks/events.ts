import type { Event } from '../../kit/background/worker.ts';
import {
  applicationCreated,
  applicationStageChanged,
  applicationStatusChanged,
} from '../../kit/contracts/application-events.ts';
import { assessmentEnded } from '../../kit/contracts/assessment-events.ts';
import {
  interviewCancelled,
  interviewScheduled,
  scorecardSubmitted,
} from '../../kit/contracts/interview-events.ts';
import { jobStatusChanged, jobVersionPublished } from '../../kit/contracts/job-events.ts';
import { offerStatusChanged } from '../../kit/contracts/offer-events.ts';
import { sql, worker } from '../../kit/index.ts';
import { candidateErased } from '../erasure/erase-person.ts';

const ANNOUNCED: [event: Event<object>, label: string][] = [
  [jobStatusChanged, 'Job changed status'],
  [jobVersionPublished, 'Job version published'],
  [applicationCreated, 'Application created'],
  [applicationStageChanged, 'Application changed stage'],
  [applicationStatusChanged, 'Application changed status'],
  [assessmentEnded, 'Assessment ended'],
  [interviewScheduled, 'Interview scheduled'],
  [interviewCancelled, 'Interview cancelled'],
  [scorecardSubmitted, 'Scorecard submitted'],
  [offerStatusChanged, 'Offer changed status'],
  [candidateErased, 'Candidate erased'],
];

export const EVENT_TYPES = ANNOUNCED.map(([{ name }, label]) => ({ name, label }));

export function labelOf(eventType: string): string {
  return EVENT_TYPES.find(({ name }) => name === eventType)?.label ?? 'Test';
}

/** Each makes a delivery of its event for every endpoint that asked for it. */
export const announcers = ANNOUNCED.map(([on]) =>
  worker({
    kind: `announce_${on.name.replace('.', '_')}`,
    on,
    reachesOut: true,
    onlyIf: sql`${on.name} in (select name from compliance.shared_wanted_event)`,

    async run(ctx, payload) {
      // A receiver learns that something happened. What it was, it must ask as a person who may know.
      const ids = Object.entries(payload).filter(([key]) => key.endsWith('Id'));

      await ctx.db.query(sql`
        insert into compliance.webhook_delivery (endpoint_id, event_type, data)
        select id, ${on.name}, ${JSON.stringify(Object.fromEntries(ids))}
        from compliance.webhook_endpoint where ${on.name} = any(event_types) for key share`);
    },
  }),
);
