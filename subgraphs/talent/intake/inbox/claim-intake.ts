import { command, type Context, MINUTE, refuse, sql, userIdOf } from '../../../kit/index.ts';
import type { IntakeClaimInput, IntakeReleaseInput } from '../../generated.ts';
import { Intake, type IntakeRow, intakes } from '../entities.ts';
import { refuseIfResolved } from '../lifecycle.ts';
import { claimantOf } from './timing.ts';

const CLAIM_MS = 30 * MINUTE;

export const claimIntake = command(async (ctx, input: IntakeClaimInput) => {
  const intake = await intakes.lock(ctx, input.intakeId, 'intakeId');
  refuseIfResolved(intake);
  await refuseIfClaimedByAnother(ctx, intake);

  const claim = { claimedById: userIdOf(ctx), claimExpiresAt: new Date(Date.now() + CLAIM_MS) };
  await ctx.db.update(Intake, { id: intake.id }, claim);
  return { intakeId: intake.id };
});

export const releaseIntake = command(async (ctx, input: IntakeReleaseInput) => {
  const intake = await intakes.lock(ctx, input.intakeId, 'intakeId');
  await refuseIfClaimedByAnother(ctx, intake);

  await ctx.db.update(Intake, { id: intake.id }, { claimedById: null, claimExpiresAt: null });
  return { intakeId: intake.id };
});

async function refuseIfClaimedByAnother(ctx: Context, intake: IntakeRow): Promise<void> {
  const claimantId = claimantOf(intake);
  if (!claimantId || claimantId === userIdOf(ctx)) return;

  const [claimant] = await ctx.db.query<{ displayName: string }>(sql`
    select display_name from identity.shared_user where id = ${claimantId}`);
  const minutes = Math.ceil((Number(intake.claimExpiresAt) - Date.now()) / MINUTE);
  refuse(
    'already_claimed',
    `${claimant?.displayName} is reviewing this, for up to ${minutes} min more.`,
  );
}
