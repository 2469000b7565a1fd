import { z } from 'zod';
import { asEraser, type Context, event, refuse, sql, worker } from '../../kit/index.ts';
import { trailOf } from '../audit/trail.ts';

const choice = z.object({
  eventIds: z.array(z.string()).nullish(),
  candidateId: z.string().nullish(),
  applicationId: z.string().nullish(),
});

export const redactionRequested = event('audit_redaction_requested', choice);

export const redaction = worker({
  kind: 'audit_redaction',
  on: redactionRequested,

  async run(ctx, chosen) {
    const ids = await eventsToRedact(ctx, chosen);

    await asEraser(ctx, ({ db }) =>
      db.query(sql`delete from compliance.audit_detail where event_id = any(${ids})`),
    );
  },
});

/** Their ids. It refuses if any is about someone on hold: why things were done is evidence too. */
export async function eventsToRedact(
  ctx: Context,
  { eventIds, ...subject }: z.infer<typeof choice>,
): Promise<string[]> {
  // A trail keeps the reason why it was redacted.
  const isChosen = eventIds
    ? sql`id = any(${eventIds})`
    : sql`${await trailOf(ctx, subject)} and action <> 'audit_redaction.requested'`;

  const events = await ctx.db.query<{ id: string; isHeld: boolean }>(sql`
    select id, exists (
      select from compliance.hold_in_force join talent.shared_candidate record using (survivor_id)
      where record.id in (
        event.candidate_id,
        (select candidate_id from talent.shared_application where id = event.application_id))
    ) as is_held
    from compliance.audit_event event where ${isChosen}`);

  if (events.some(({ isHeld }) => isHeld)) {
    refuse(
      'legal_hold_active',
      'This is about someone under a legal hold, and cannot be redacted.',
    );
  }
  return events.map(({ id }) => id);
}
