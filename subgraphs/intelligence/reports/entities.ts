import { defineEntity } from '@mikro-orm/postgresql';
import {
  column,
  type Context,
  created,
  holds,
  resource,
  type Row,
  sql,
  versioned,
} from '../../kit/index.ts';
import { askableMetrics, type Question } from '../analytics/question.ts';
import type { ReportCadence, ReportChartType, ReportFormat } from '../generated.ts';
import type { DrawnOn } from './drawn-on.ts';

export interface ReportScheduleRow {
  cadence: ReportCadence;
  format: ReportFormat;
  recipientIds: string[];
}

export const Report = defineEntity({
  name: 'Report',
  tableName: 'intelligence.report',
  properties: {
    ...versioned,
    ownerId: column.uuid(),
    name: column.text(),
    question: column.json<Question>(),
    chartType: column.text().$type<ReportChartType>(),
    measureKey: column.text().nullable(),
    isShared: column.boolean(),
    schedule: column.json<ReportScheduleRow>().nullable(),
    nextDeliveryAt: column.datetime().nullable(),
  },
});
export type ReportRow = Row<typeof Report>;

export const reports = resource({
  entity: Report,
  readBy: (ctx) => sql`(report.owner_id = ${ctx.actor.userId}
    or report.is_shared and report.question ->> 'key' = any(${askableMetrics(ctx)}))`,
});

export function mayEdit(ctx: Context, { ownerId }: ReportRow): boolean {
  return ownerId === ctx.actor.userId && holds(ctx, 'analytics.manage_reports');
}

/** Otherwise a leaver's shared reports would stay for ever. */
export function mayDelete(ctx: Context, report: ReportRow): boolean {
  return (
    mayEdit(ctx, report) || (holds(ctx, 'analytics.manage_reports') && holds(ctx, 'config.manage'))
  );
}

export interface ReportRunResultRow {
  from: string;
  to: string;
  asOf: string;
  scopeApplied: string;
  rowCount: number;
}

export const ReportRun = defineEntity({
  name: 'ReportRun',
  tableName: 'intelligence.report_run',
  properties: {
    ...created,
    reportId: column.uuid(),
    runForId: column.uuid(),
    question: column.json<Question>(),
    format: column.text().$type<ReportFormat>(),
    isScheduled: column.boolean(),
    asyncJobId: column.uuid().nullable(),
    fileId: column.uuid().nullable(),
    result: column.json<ReportRunResultRow>().nullable(),
    drawnOn: column.json<DrawnOn>().defaultRaw('default'),
  },
});
export type ReportRunRow = Row<typeof ReportRun>;

/** A file holds what one person may see, so it is for that person alone. */
export const reportRuns = resource({
  entity: ReportRun,
  readBy: (ctx) => sql`report_run.run_for_id = ${ctx.actor.userId}`,
});
