import { z } from 'zod';
import {
  asPerson,
  ApiError,
  claimFile,
  command,
  type Context,
  emit,
  event,
  holds,
  notify,
  type Permission,
  refuse,
  saveStream,
  TABLE_FORMATS,
  userIdOf,
  worker,
} from '../../kit/index.ts';
import { answer } from '../analytics/answer.ts';
import { checkQuestion, type Question } from '../analytics/question.ts';
import type { MetricResult, ReportRunInput } from '../generated.ts';
import { accessBehind } from './drawn-on.ts';
import { ReportRun, type ReportRow, type ReportRunRow, reports } from './entities.ts';
import { sheetOf } from './sheet.ts';

const runRequested = event(
  'report_run.requested',
  z.object({ reportRunId: z.string(), reportId: z.string() }),
);

export async function queueRun(
  ctx: Context,
  { id: reportId, question }: ReportRow,
  terms: Pick<ReportRunRow, 'runForId' | 'format' | 'isScheduled'>,
): Promise<{ reportRunId: string; asyncJobId?: string }> {
  const { id } = await ctx.db.insert(ReportRun, { reportId, question, ...terms });

  // The job is the recipient's, so that they can follow it.
  const theirs = { ...ctx, actor: { ...ctx.actor, onBehalfOfUserId: terms.runForId } };
  const queued = await emit({ ...theirs, permission: null }, runRequested, {
    reportRunId: id,
    reportId,
  });

  await ctx.db.update(ReportRun, { id }, { asyncJobId: queued.report_run });
  return { reportRunId: id, asyncJobId: queued.report_run };
}

export const runReport = command(async (ctx, input: ReportRunInput) => {
  const report = await reports.lock(ctx, input.reportId, 'reportId');
  checkQuestion(ctx, report.question);

  const terms = { runForId: userIdOf(ctx), format: input.format ?? 'CSV', isScheduled: false };
  return queueRun(ctx, report, terms);
});

/** What `metric` would refuse is not worth another attempt. */
function answerOrRefuse(
  ctx: Context,
  question: Question,
  further: Permission[],
): Promise<MetricResult> {
  return answer(ctx, question, further).catch((error: unknown) => {
    if (error instanceof ApiError) refuse(error.code, error.message);
    throw error;
  });
}

export const writeRun = worker({
  kind: 'report_run',
  on: runRequested,

  async run(ctx, { reportRunId: id }, { outside }) {
    const [run] = await ctx.db.find(ReportRun, { id });
    const person = run && (await asPerson(ctx, run.runForId));
    const report = person && (await reports.load(person, run.reportId));
    if (!report) refuse('not_found', 'This report has been deleted, or is no longer shared.');

    // A file is for taking away, so it covers only what its reader may take away.
    const further: Permission[] = holds(person, 'analytics.export') ? ['analytics.export'] : [];
    const result = await answerOrRefuse(person, run.question, further);
    const { headings, rows } = sheetOf(result);

    const { mimeType, write } = TABLE_FORMATS[run.format];
    const { from, to } = result.period;
    const file = await saveStream(outside, {
      filename: `${report.name.replaceAll(/[/\\]/g, '-')} ${to}.${run.format.toLowerCase()}`,
      mimeType,
      pieces: write(result.label, headings, [rows]),
    });

    const drawnOn = accessBehind(person, run.question);
    const { asOf, scopeApplied } = result.meta;
    const made = { from, to, asOf: asOf.toISOString(), scopeApplied, rowCount: rows.length };

    const kept = await ctx.db.update(ReportRun, { id }, { fileId: file.id, drawnOn, result: made });
    if (kept.length > 0) await claimFile(ctx, file.id);

    if (run.isScheduled) {
      await notify(ctx, {
        kind: 'report_delivered',
        userIds: [run.runForId],
        subjectId: report.id,
      });
    }
  },
});
