// Deliveries are sent by a routine, not as background jobs: a receiver that hangs would hold the
// few workers that erasure and the audit log need too.
import {
  type Context,
  deliverWebhook,
  LIMITS,
  type Routine,
  sql,
  transaction,
} from '../../kit/index.ts';
import {
  SECRET_PURPOSE,
  type WebhookDeliveryRow,
  WebhookEndpoint,
  type WebhookEndpointRow,
} from './entities.ts';

const MINUTE = 60;
const HOUR = 3600;

/** The seconds to wait after each failure. After the last, the delivery has failed. */
const WAITS = [5, 5 * MINUTE, 30 * MINUTE, 2 * HOUR, 5 * HOUR, 10 * HOUR, 10 * HOUR];

const AT_ONCE = 5;
const TURN_MS = 5000;

export const sendDeliveries: Routine = {
  name: 'send_webhooks',
  everySeconds: 1,

  async run(ctx) {
    const all = await ctx.db.find(WebhookEndpoint, {});
    await Promise.all(all.map((endpoint) => takeTurn(ctx, endpoint)));
  },
};

export const forgetDeliveries: Routine = {
  name: 'forget_webhook_deliveries',
  everySeconds: HOUR,

  async run({ db }) {
    await db.query(sql`
      delete from compliance.webhook_delivery
      where created_at < now() - make_interval(days => ${LIMITS.webhookLogDays})`);
  },
};

/** A turn is short, so that one endpoint's backlog keeps no other waiting. */
async function takeTurn(ctx: Context, endpoint: WebhookEndpointRow): Promise<void> {
  for (const end = Date.now() + TURN_MS; Date.now() < end;) {
    // Putting it off is the claim: if this process dies, the delivery comes due again.
    const due = await ctx.db.query<WebhookDeliveryRow>(sql`
      with claimed as materialized (
        select delivery.id from compliance.webhook_delivery as delivery
        join compliance.webhook_endpoint as endpoint on endpoint.id = endpoint_id
        where endpoint_id = ${endpoint.id} and endpoint.version = ${endpoint.version}
          and status = 'PENDING' and next_attempt_at <= now() and (is_manual or not is_paused)
        order by next_attempt_at limit ${AT_ONCE} for update of delivery skip locked)
      update compliance.webhook_delivery set next_attempt_at = now() + interval '1 minute'
      where id in (select id from claimed) returning *`);
    if (due.length === 0) return;

    await Promise.all(due.map((delivery) => attempt(ctx, endpoint, delivery)));
  }
}

async function attempt(
  request: Context,
  endpoint: WebhookEndpointRow,
  { id, eventType, data, createdAt, isManual }: WebhookDeliveryRow,
): Promise<void> {
  const { url, sealedSecret, previousSealedSecret, previousSecretExpiresAt } = endpoint;
  const isOverlap = previousSecretExpiresAt !== null && previousSecretExpiresAt > new Date();
  const open = (sealed: string | null): string | null =>
    sealed && request.keys.open(SECRET_PURPOSE, sealed);

  const secret = open(sealedSecret);
  if (!secret) throw new Error('A webhook’s secret was sealed by another workspace');

  const began = performance.now();
  const outcome = await deliverWebhook(request.config, {
    url,
    secret,
    previousSecret: isOverlap ? open(previousSealedSecret) : null,
    id,
    type: eventType,
    occurredAt: createdAt,
    data,
  });
  const durationMs = Math.round(performance.now() - began);
  const error = outcome.isDelivered ? null : outcome.error;

  await transaction(request, async ({ db }) => {
    const earlier = await db.query(sql`
      select from compliance.webhook_attempt where delivery_id = ${id}`);
    const wait = error && !isManual ? (WAITS[earlier.length] ?? null) : null;
    const ending = error ? 'FAILED' : 'DELIVERED';

    // Its endpoint may have been removed meanwhile, and then nothing is recorded.
    await db.query(sql`
      with delivery as (
        update compliance.webhook_delivery
        set status = ${wait ? 'PENDING' : ending},
          next_attempt_at = now() + make_interval(secs => ${wait})
        where id = ${id} returning id)
      insert into compliance.webhook_attempt (delivery_id, duration_ms, error)
      select id, ${durationMs}, ${error} from delivery`);
  });
}
