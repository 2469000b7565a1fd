import { z } from 'zod';
import {
  audit,
  because,
  command,
  type Context,
  LIMITS,
  optionalText,
  refuse,
  type UserError,
  validate,
} from '../../kit/index.ts';
import { inBackground } from '../decisions/in-background.ts';
import type { ApplicationBulkMoveStageInput } from '../generated.ts';
import { holdPipelines } from '../pipeline/queries.ts';
import { tellOfMove } from '../pipeline/tell-of-move.ts';
import { type ApplicationRow, applications } from './entities.ts';
import { hires, NOT_ALLOWED, problemWith } from './move-stage.ts';
import { saveChange } from './save-change.ts';

const bulkFields = z.object({
  applicationIds: z.array(z.string()).min(1).max(LIMITS.bulkMove),
  note: optionalText(),
});

interface DecidedMove extends ApplicationBulkMoveStageInput {
  /** Where each stood when the person decided. */
  seen: Pick<ApplicationRow, 'id' | 'stageKey'>[];
}

export const bulkMoveStage = command(async (ctx, input: ApplicationBulkMoveStageInput) => {
  const { moving } = await planMove(ctx, input);

  const candidateIds = moving.map(({ candidateId }) => candidateId);
  const seen = moving.map(({ id, stageKey }) => ({ id, stageKey }));
  const { asyncJobId } = await bulkMoves.queue(ctx, { ...input, seen }, candidateIds);
  return { asyncJobId };
});

export const bulkMoves = inBackground({
  kind: 'application_bulk_transition',

  async carryOut(ctx, input: DecidedMove) {
    const { moving, note } = await planMove(ctx, input);
    const overtaken = moving.find(
      ({ id, stageKey }) => !input.seen.some((was) => was.id === id && was.stageKey === stageKey),
    );
    if (overtaken) {
      refuse(
        'stale_resource',
        `${overtaken.referenceCode} was moved meanwhile, so none was moved.`,
      );
    }

    await because(ctx, note);
    for (const application of moving) {
      await saveChange(ctx, application, { stageKey: input.toStageKey });
      await tellOfMove(ctx, application, input.toStageKey);
    }
    await audit(ctx, { action: 'application.moved_in_bulk', facts: { count: moving.length } });
  },
});

async function planMove(
  ctx: Context,
  input: ApplicationBulkMoveStageInput,
): Promise<{ moving: ApplicationRow[]; note?: string | null }> {
  const { toStageKey: stageKey } = input;
  const { applicationIds, note } = validate(bulkFields, input);
  if (await hires(ctx, stageKey)) refuse(NOT_ALLOWED, 'Hire one person at a time.', 'toStageKey');
  await holdPipelines(ctx);

  const moving: ApplicationRow[] = [];
  const problems: UserError[] = [];
  // Locked in the order of their ids, so that two batches cannot deadlock.
  for (const id of new Set(applicationIds.toSorted())) {
    const path = `applicationIds[${applicationIds.indexOf(id)}]`;
    const application = await applications.lock(ctx, id, path);
    if (application.stageKey === stageKey) continue;

    const problem = await problemWith(ctx, application, input);
    if (problem?.path === 'note') refuse(problem.code, problem.message, problem.path);
    if (problem) {
      problems.push({
        ...problem,
        path,
        message: `${application.referenceCode}: ${problem.message}`,
      });
    }
    moving.push(application);
  }
  validate(z.unknown(), input, ...problems);

  return { moving, note };
}
