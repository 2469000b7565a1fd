import { z } from 'zod';
import {
  command,
  type Context,
  forbidden,
  holdsEverywhere,
  line,
  sql,
  stableKey,
  unknownReference,
  type UserError,
  validate,
} from '../../kit/index.ts';
import type { StageCreateInput, StageUpdateInput } from '../generated.ts';
import { Stage, stages } from './entities.ts';
import { allStages, lockPipelines } from './queries.ts';

export function requireWorkspaceWide(ctx: Context): void {
  if (!holdsEverywhere(ctx, 'pipeline.configure')) {
    throw forbidden('Every job shares this, so it takes the permission across the workspace.');
  }
}

export const createStage = command(async (ctx, input: StageCreateInput) => {
  requireWorkspaceWide(ctx);
  await lockPipelines(ctx);
  const fields = validate(
    z.object({ key: stableKey, label: line(40) }),
    input,
    await takenLabel(ctx, input.label),
    await unknownReference(ctx, 'job_family', input.jobFamilyKey, 'jobFamilyKey'),
  );

  const { colour = 'GRAY', isTerminal = false, jobFamilyKey } = input;
  const orderIndex = (await allStages(ctx)).length + 1;
  const stage = await ctx.db.insert(Stage, {
    ...fields,
    colour,
    isTerminal,
    jobFamilyKey,
    orderIndex,
  });
  return { stageId: stage.id };
});

export const updateStage = command(async (ctx, input: StageUpdateInput) => {
  requireWorkspaceWide(ctx);
  await lockPipelines(ctx);
  const {
    id,
    orderIndex: from,
    jobFamilyKey,
  } = await stages.lock(ctx, input.stageId, 'stageId', input.expectedVersion);

  const places = (await allStages(ctx)).length;
  const { label, orderIndex } = validate(
    z.object({ label: line(40).nullish(), orderIndex: z.number().min(1).max(places).nullish() }),
    input,
    await takenLabel(ctx, input.label, id),
    input.jobFamilyKey !== jobFamilyKey &&
      (await unknownReference(ctx, 'job_family', input.jobFamilyKey, 'jobFamilyKey')),
  );

  const to = orderIndex ?? from;
  await ctx.db.query(sql`
    update talent.stage set order_index = order_index + ${Math.sign(from - to)}
    where id <> ${id} and order_index between ${Math.min(from, to)} and ${Math.max(from, to)}`);
  await ctx.db.update(
    Stage,
    { id },
    {
      label: label ?? undefined,
      colour: input.colour ?? undefined,
      isActive: input.isActive ?? undefined,
      jobFamilyKey: input.jobFamilyKey,
      orderIndex: to,
    },
  );
  return { stageId: id };
});

/** People know stages by name alone, so two of one name could not be told apart. */
async function takenLabel(
  ctx: Context,
  label: string | null | undefined,
  ownId?: string,
): Promise<UserError | false> {
  const isTaken = (await allStages(ctx)).some(
    (stage) => stage.id !== ownId && stage.label.toLowerCase() === label?.trim().toLowerCase(),
  );
  return (
    isTaken && { path: 'label', code: 'label_taken', message: 'A stage has this name already.' }
  );
}
