// A backup cannot know what was revoked, sent or called off after it. So no way in stays open, and
// whatever was about to go out waits for a person.
import type pg from 'pg';
import type { Runtime } from '../../subgraphs/kit/runtime/runtime.ts';

const HELD = {
  code: 'held_after_restore',
  message: 'Held back by a restore: it may have been sent or called off since the backup.',
};

/** Call it in a transaction. Gives the number of jobs and deliveries that it held back. */
export async function disarm(
  owner: pg.Client,
  { workers }: Runtime['registry'],
  takenAt: string,
): Promise<number> {
  await owner.query(`select compliance.record_event('workspace.restored', 'workspace', '{}', $1)`, [
    { backed_up_at: takenAt },
  ]);

  await owner.query(`
    update identity.session set ended_at = now(), end_reason = 'revoked' where ended_at is null;
    update identity.sign_in_link set used_at = now() where used_at is null and expires_at > now();
    update identity.personal_token set revoked_at = now() where revoked_at is null and expires_at > now();
    update hiring.calendar_connection set feed_nonce = null where feed_nonce is not null`);

  const jobs = await owner.query(
    `update platform.async_job
     set status = 'FAILED', error = $2, finished_at = now(), lease_until = null, is_give_up_due = true
     where status in ('QUEUED', 'RUNNING') and kind = any($1)`,
    [workers.filter(({ reachesOut }) => reachesOut).map(({ kind }) => kind), HELD],
  );
  const deliveries = await owner.query(
    `with held as (
       update compliance.webhook_delivery set status = 'FAILED', next_attempt_at = null
       where status = 'PENDING' returning id)
     insert into compliance.webhook_attempt (delivery_id, duration_ms, error) select id, 0, $1 from held`,
    [HELD.message],
  );

  return (jobs.rowCount ?? 0) + (deliveries.rowCount ?? 0);
}
