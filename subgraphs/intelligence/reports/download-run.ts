import { audit, command, downloadLink, refuse } from '../../kit/index.ts';
import type { ReportRunDownloadInput } from '../generated.ts';
import { stillHolds } from './drawn-on.ts';
import { reportRuns } from './entities.ts';

export const downloadRun = command(async (ctx, input: ReportRunDownloadInput) => {
  const run = await reportRuns.require(ctx, input.reportRunId, 'reportRunId');
  if (!run.fileId) refuse('export_not_ready', 'This report has not been made yet.');
  if (!(await stillHolds(ctx, run.drawnOn))) {
    refuse('access_changed', 'Your access has changed since this was made. Run the report again.');
  }

  await audit(ctx, {
    action: 'report_run.downloaded',
    type: 'ReportRun',
    row: { id: run.id },
    facts: {
      report_id: run.reportId,
      metric: run.question.key,
      format: run.format,
      count: run.result?.rowCount,
    },
  });
  return { url: downloadLink(ctx, run.fileId) };
});
