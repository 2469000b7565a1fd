import { command, type Context, refuse, sql } from '../../kit/index.ts';
import type { StageDeleteInput } from '../generated.ts';
import { requireWorkspaceWide } from './edit-stages.ts';
import { stages } from './entities.ts';
import { lockPipelines } from './queries.ts';

export const deleteStage = command(async (ctx, input: StageDeleteInput) => {
  requireWorkspaceWide(ctx);
  await lockPipelines(ctx);
  const stage = await stages.lock(ctx, input.stageId, 'stageId', input.expectedVersion);

  const use = await firstUseOf(ctx, stage.key);
  if (use) refuse('stage_in_use', `${use} ${stage.label}, so it can only be retired.`);

  await ctx.db.query(sql`delete from talent.stage where id = ${stage.id}`);
  await ctx.db.query(sql`
    update talent.stage set order_index = order_index - 1 where order_index > ${stage.orderIndex}`);
  return { deletedId: stage.id };
});

async function firstUseOf({ db }: Context, key: string): Promise<string | null | undefined> {
  const [found] = await db.query<{ use: string | null }>(sql`
    select case
      when exists (select from talent.application_stage_history where value = ${key})
        then 'Applications have been in'
      when exists (select from talent.pipeline where steps @> ${JSON.stringify([{ stageKey: key }])}::jsonb)
        then 'A pipeline has'
      when exists (select from hiring.shared_assessment_stage where stage_key = ${key})
        then 'An assessment names'
    end as use`);
  return found?.use;
}
