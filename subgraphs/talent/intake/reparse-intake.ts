import { audit, command, refuse, userIdOf } from '../../kit/index.ts';
import type { IntakeReparseInput } from '../generated.ts';
import { intakes } from './entities.ts';
import { queueParse } from './land-intake.ts';
import { BEING_READ } from './lifecycle.ts';
import { cvOf } from './queries.ts';

export const reparseIntake = command(async (ctx, input: IntakeReparseInput) => {
  const intake = await intakes.lock(ctx, input.intakeId, 'intakeId');
  if (intake.state === 'QUARANTINED') refuse('quarantined', 'A quarantined file is never opened.');
  if (!(await cvOf(ctx, intake.id))) refuse('no_cv', 'This arrival has no CV to read.');

  if (BEING_READ.includes(intake.state)) {
    return { intakeId: intake.id, asyncJobId: intake.parseJobId };
  }

  await ctx.rateLimits.consume('reparses', userIdOf(ctx));
  await ctx.rateLimits.consume('reparses_in_workspace', '');
  await audit(ctx, { action: 'intake.reparse_requested', type: 'Intake', row: intake });
  const { parseJobId } = await queueParse(ctx, intake);
  return { intakeId: intake.id, asyncJobId: parseJobId };
});
