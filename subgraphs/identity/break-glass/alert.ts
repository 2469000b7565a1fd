import { Counter } from 'prom-client';
import { z } from 'zod';
import {
  audit,
  type Context,
  emit,
  event,
  notify,
  type Routine,
  sendMail,
  sql,
  transaction,
  unavailable,
  worker,
} from '../../kit/index.ts';
import { users } from '../users/entities.ts';
import { IS_ADMINISTRATOR } from './accounts.ts';

const OUTCOMES = {
  no_incident: 'was refused, because no incident has been declared',
  locked_out: 'was refused, because the account is locked',
  password_invalid: 'was refused: wrong name or password',
  code_invalid: 'was refused: wrong code',
  password_missing: 'was refused: a code came without a recent password',
  password_accepted: 'gave the right password',
  signed_in: 'SUCCEEDED',
};

export type Outcome = keyof typeof OUTCOMES;

const alert = z.object({ text: z.string(), requestId: z.string() });
const pageMissed = event('break_glass.page_missed', alert);
const alertRaised = event('break_glass.alert_raised', alert.extend({ toId: z.string() }));

const attempts = new Counter({
  name: 'talentflow_break_glass_attempts_total',
  help: 'Attempts at break-glass sign-in',
  labelNames: ['outcome'],
});

/** Audits an attempt and raises the alarm. In a transaction, nothing else commits without these. */
export function reportAttempt(request: Context, outcome: Outcome, userId?: string): Promise<void> {
  const isAccepted = outcome === 'password_accepted' || outcome === 'signed_in';
  const text = `An attempt at break-glass sign-in at ${request.config.publicUrl} ${OUTCOMES[outcome]}.`;

  return transaction(request, async (ctx) => {
    await audit(ctx, {
      action: 'break_glass.attempted',
      ...(userId && { type: 'AppUser', row: { id: userId } }),
      facts: { outcome },
      denialReason: isAccepted ? undefined : outcome,
    });
    ctx.log.warn({ outcome }, 'break-glass attempt');
    attempts.inc({ outcome });

    await raiseAlarm(ctx, text);
  });
}

/** A call past its address's limit is not read. It is only counted, so a flood stays one alert a minute. */
export async function countTurnedAway({ db }: Context): Promise<void> {
  attempts.inc({ outcome: 'turned_away' });
  await db.query(sql`update identity.break_glass_tally set turned_away = turned_away + 1`);
}

export const reportTurnedAway: Routine = {
  name: 'report_break_glass_flood',
  everySeconds: 60,

  async run(request) {
    const [tally] = await request.db.query<{ count: number }>(sql`
      select turned_away as count from identity.break_glass_tally where turned_away > 0`);
    if (!tally) return;

    const { count } = tally;
    const text = `Attempts at break-glass sign-in at ${request.config.publicUrl} came too fast, and were turned away unread: ${count}.`;

    await transaction(request, async (ctx) => {
      await audit(ctx, { action: 'break_glass.turned_away', facts: { count } });
      await raiseAlarm(ctx, text);
      await ctx.db.query(sql`
        update identity.break_glass_tally set turned_away = turned_away - ${count}`);
    });
  },
};

async function raiseAlarm(ctx: Context, text: string): Promise<void> {
  const { requestId } = ctx;

  // A pager that is down must not keep the administrators out too.
  if (!(await page(ctx, { text, requestId }))) await emit(ctx, pageMissed, { text, requestId });

  const administrators = await users.list(ctx, { where: [IS_ADMINISTRATOR], orderBy: sql`id` });
  const userIds = administrators.map(({ id }) => id);

  for (const toId of userIds) await emit(ctx, alertRaised, { text, requestId, toId });
  await notify(ctx, { kind: 'break_glass_attempted', userIds });
}

async function page({ config }: Context, body: z.infer<typeof alert>): Promise<boolean> {
  if (!config.pagerUrl) return true;

  const response = await fetch(config.pagerUrl, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
    redirect: 'error',
    signal: AbortSignal.timeout(3000),
  }).catch(() => null);

  await response?.body?.cancel();
  return response?.ok ?? false;
}

export const pageAgain = worker({
  kind: 'page_break_glass',
  on: pageMissed,
  maxAttempts: 10,

  async run(ctx, body) {
    if (!(await page(ctx, body))) throw unavailable('The pager');
  },
});

export const mailAlert = worker({
  kind: 'mail_break_glass_alert',
  sendsMail: true,
  on: alertRaised,

  async run(ctx, { text, requestId, toId }) {
    const { displayName, email } = await users.require(ctx, toId, 'toId');
    await sendMail(ctx, {
      to: { name: displayName, address: email },
      subject: 'Break-glass sign-in was attempted',
      text: `${text}\n\nThe audit log has the details, under the request ${requestId}.`,
    });
  },
});
