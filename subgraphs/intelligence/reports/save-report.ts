import { z } from 'zod';
import {
  ApiError,
  command,
  type Context,
  forbidden,
  LIMITS,
  line,
  refuse,
  type UserError,
  userIdOf,
  validate,
} from '../../kit/index.ts';
import { periodOf } from '../analytics/period.ts';
import { checkQuestion, type Question } from '../analytics/question.ts';
import { workspaceFacts } from '../analytics/workspace-facts.ts';
import type { ReportCreateInput, ReportUpdateInput } from '../generated.ts';
import { mayEdit, Report, type ReportRow, reports } from './entities.ts';

const fields = z.object({ name: line(100), measureKey: line(100).nullish() });

/** A report is held to the rules of `metric` now, rather than when it is first run. */
async function faultOf(ctx: Context, question: Question): Promise<UserError | null> {
  const { today } = await workspaceFacts(ctx);
  try {
    checkQuestion(ctx, question);
    periodOf(question, today);
    return null;
  } catch (error) {
    if (!(error instanceof ApiError) || error.type !== 'validation_error') throw error;
    return { path: 'question', code: error.code, message: error.message };
  }
}

export const createReport = command(async (ctx, input: ReportCreateInput) => {
  const ownerId = userIdOf(ctx);
  if ((await ctx.db.find(Report, { ownerId })).length >= LIMITS.reportsPerPerson) {
    refuse('too_many_reports', `You have ${LIMITS.reportsPerPerson} reports. Delete one first.`);
  }
  const { name, measureKey } = validate(fields, input, await faultOf(ctx, input.question));

  const { id } = await ctx.db.insert(Report, {
    ownerId,
    name,
    measureKey,
    question: structuredClone(input.question),
    chartType: input.chartType ?? 'BAR',
    isShared: input.isShared ?? false,
  });
  return { reportId: id };
});

export async function lockOwnReport(
  ctx: Context,
  { reportId, expectedVersion }: { reportId: string; expectedVersion: number },
): Promise<ReportRow> {
  const report = await reports.lock(ctx, reportId, 'reportId', expectedVersion);
  if (!mayEdit(ctx, report)) throw forbidden('Only its owner may change a report.');
  return report;
}

export const updateReport = command(async (ctx, input: ReportUpdateInput) => {
  const report = await lockOwnReport(ctx, input);
  if (
    input.isShared === false &&
    report.schedule?.recipientIds.some((id) => id !== report.ownerId)
  ) {
    const message = 'It is delivered to other people. Take them off its schedule first.';
    refuse('report_has_recipients', message, 'isShared');
  }

  const question = input.question ?? undefined;
  const { name, measureKey } = validate(
    fields,
    { ...input, name: input.name ?? report.name },
    question && (await faultOf(ctx, question)),
  );

  await ctx.db.update(
    Report,
    { id: report.id },
    {
      name,
      measureKey,
      question: structuredClone(question),
      chartType: input.chartType ?? undefined,
      isShared: input.isShared ?? undefined,
    },
  );
  return { reportId: report.id };
});
