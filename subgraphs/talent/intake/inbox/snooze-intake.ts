import { z } from 'zod';
import { because, command, DAY, LIMITS, optionalText, validate } from '../../../kit/index.ts';
import type { IntakeSnoozeInput } from '../../generated.ts';
import { Intake, intakes } from '../entities.ts';
import { refuseIfResolved } from '../lifecycle.ts';

const LONGEST_MS = LIMITS.snoozeDays * DAY;

const fields = z.object({
  until: z
    .date()
    .refine((time) => time.getTime() > Date.now() && time.getTime() <= Date.now() + LONGEST_MS, {
      error: `Choose a time within the next ${LIMITS.snoozeDays} days.`,
      params: { code: 'out_of_range' },
    })
    .nullish(),
  reason: optionalText(),
});

export const snoozeIntake = command(async (ctx, input: IntakeSnoozeInput) => {
  const intake = await intakes.lock(ctx, input.intakeId, 'intakeId');
  refuseIfResolved(intake);

  const { until = null, reason } = validate(fields, input);
  await because(ctx, reason);
  await ctx.db.update(Intake, { id: intake.id }, { snoozedUntil: until });
  return { intakeId: intake.id };
});
