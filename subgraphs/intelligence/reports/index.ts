import { type Feature, sql } from '../../kit/index.ts';
import { METRICS } from '../analytics/metrics/catalogue.ts';
import type { Resolvers } from '../generated.ts';
import { clearOldRuns, deleteReport } from './delete-report.ts';
import { downloadRun } from './download-run.ts';
import { mayDelete, mayEdit, reportRuns, reports } from './entities.ts';
import { runReport, writeRun } from './run-report.ts';
import { createReport, updateReport } from './save-report.ts';
import { deliverReports, scheduleReport } from './schedule-report.ts';

const runsOf = reportRuns.listBy('reportId', sql`report_run.id desc`);

export const reportsFeature: Feature<Resolvers> = {
  resources: [reports, reportRuns],
  resolvers: {
    Query: {
      reports: (_, args, ctx) =>
        reports.page(ctx, args, { sort: { by: [sql`platform.fold(report.name)`] } }),
      report: (_, { id }, ctx) => reports.load(ctx, id),
      reportRun: (_, { id }, ctx) => reportRuns.load(ctx, id),
    },
    Mutation: {
      reportCreate: createReport,
      reportUpdate: updateReport,
      reportDelete: deleteReport,
      reportSchedule: scheduleReport,
      reportRun: runReport,
      reportRunDownload: downloadRun,
    },
    Report: {
      metricLabel: ({ question }) => METRICS[question.key].label,
      runs: async ({ id }, _, ctx) => (await runsOf(ctx, id)).slice(0, 10),
      viewerCanEdit: (report, _, ctx) => mayEdit(ctx, report),
      viewerCanDelete: (report, _, ctx) => mayDelete(ctx, report),
    },
    ReportRunResult: { asOf: ({ asOf }) => new Date(asOf) },
  },
  workers: [writeRun],
  routines: [deliverReports, clearOldRuns],
  constraints: {
    report_name_unique: {
      path: 'name',
      code: 'duplicate_name',
      message: 'You have a report of this name already.',
    },
  },
};
