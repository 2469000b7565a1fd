import {
  command,
  type Context,
  forbidden,
  LIMITS,
  releaseFile,
  type Routine,
  type Sql,
  sql,
  transaction,
} from '../../kit/index.ts';
import type { ReportDeleteInput } from '../generated.ts';
import { mayDelete, reports } from './entities.ts';

async function deleteRuns(ctx: Context, which: Sql): Promise<void> {
  const runs = await ctx.db.query<{ fileId: string | null }>(
    sql`delete from intelligence.report_run where ${which} returning file_id`,
  );
  for (const { fileId } of runs) if (fileId) await releaseFile(ctx, fileId);
}

export const deleteReport = command(async (ctx, input: ReportDeleteInput) => {
  const report = await reports.lock(ctx, input.reportId, 'reportId');
  if (!mayDelete(ctx, report)) throw forbidden('Only its owner may delete a report.');

  await deleteRuns(ctx, sql`report_id = ${report.id}`);
  await ctx.db.query(sql`delete from intelligence.report where id = ${report.id}`);
  return { deletedId: report.id };
});

export const clearOldRuns: Routine = {
  name: 'clear_report_runs',
  everySeconds: 3600,
  run: (outside) =>
    transaction(outside, (ctx) =>
      deleteRuns(ctx, sql`created_at < now() - make_interval(days => ${LIMITS.reportRunDays})`),
    ),
};
