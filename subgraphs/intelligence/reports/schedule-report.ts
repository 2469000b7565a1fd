import {
  asPerson,
  command,
  type Context,
  isUuid,
  LIMITS,
  refuse,
  type Routine,
  sql,
  transaction,
} from '../../kit/index.ts';
import { askableMetrics } from '../analytics/question.ts';
import type { ReportCadence, ReportScheduleInput } from '../generated.ts';
import { Report, type ReportRow } from './entities.ts';
import { queueRun } from './run-report.ts';
import { lockOwnReport } from './save-report.ts';

const UNITS: Record<ReportCadence, string> = { DAILY: 'day', WEEKLY: 'week', MONTHLY: 'month' };

/** The next 07:00, in the workspace's zone, that begins a day, week or month. */
async function nextDelivery({ db }: Context, cadence: ReportCadence): Promise<Date | undefined> {
  const [next] = await db.query<{ moment: Date }>(sql`
    select (date_trunc(${UNITS[cadence]}, now() at time zone default_time_zone - interval '7 hours')
      + ${`1 ${UNITS[cadence]} 7 hours`}::interval) at time zone default_time_zone as moment
    from identity.shared_workspace`);
  return next?.moment;
}

async function mayReceive(ctx: Context, userId: string, report: ReportRow): Promise<boolean> {
  return (
    isUuid(userId) && askableMetrics(await asPerson(ctx, userId)).includes(report.question.key)
  );
}

export const scheduleReport = command(async (ctx, input: ReportScheduleInput) => {
  const report = await lockOwnReport(ctx, input);
  const { id } = report;
  const { cadence } = input;

  if (!cadence) {
    await ctx.db.update(Report, { id }, { schedule: null, nextDeliveryAt: null });
    return { reportId: id };
  }

  const recipientIds = [...new Set(input.recipientIds ?? [report.ownerId])];
  if (recipientIds.length === 0 || recipientIds.length > LIMITS.reportRecipients) {
    refuse('out_of_range', `Choose from 1 to ${LIMITS.reportRecipients} people.`, 'recipientIds');
  }
  if (!report.isShared && recipientIds.some((userId) => userId !== report.ownerId)) {
    refuse('report_not_shared', 'Share the report before sending it to others.', 'recipientIds');
  }
  for (const userId of recipientIds) {
    if (await mayReceive(ctx, userId, report)) continue;
    refuse(
      'recipient_lacks_access',
      'Not all of these people may see these figures.',
      'recipientIds',
    );
  }

  const schedule = { cadence, format: input.format ?? 'XLSX', recipientIds };
  await ctx.db.update(
    Report,
    { id },
    { schedule, nextDeliveryAt: await nextDelivery(ctx, cadence) },
  );
  return { reportId: id };
});

/** Deliveries that were missed while the server was down come once. */
export const deliverReports: Routine = {
  name: 'deliver_reports',
  everySeconds: 10,

  run: (outside) =>
    transaction(outside, async (ctx) => {
      const due = await ctx.db.query<ReportRow>(sql`
        select * from intelligence.report where next_delivery_at <= now()
        order by next_delivery_at limit 20 for no key update skip locked`);

      for (const report of due) {
        if (!report.schedule) continue;
        const { cadence, format, recipientIds } = report.schedule;

        for (const runForId of recipientIds) {
          if (!(await mayReceive(ctx, runForId, report))) continue;
          await queueRun(ctx, report, { runForId, format, isScheduled: true });
        }
        const nextDeliveryAt = await nextDelivery(ctx, cadence);
        await ctx.db.update(Report, { id: report.id }, { nextDeliveryAt });
      }
    }),
};
