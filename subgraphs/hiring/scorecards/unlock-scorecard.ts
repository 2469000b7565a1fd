import { z } from 'zod';
import { holdersEverywhere } from '../../kit/contracts/access.ts';
import {
  audit,
  because,
  call,
  command,
  forbidden,
  LIMITS,
  line,
  notify,
  refuse,
  validate,
} from '../../kit/index.ts';
import type { ScorecardRequestUnlockInput, ScorecardUnlockInput } from '../generated.ts';
import { revisionsOf } from './answers.ts';
import { isLocked, Scorecard, type ScorecardRow, scorecards } from './entities.ts';
import { lockOwn } from './write-scorecard.ts';

const withReason = z.object({ reason: line(500) });

function refuseUnlessLocked(scorecard: ScorecardRow): void {
  if (!isLocked(scorecard)) refuse('scorecard_not_locked', 'This scorecard can be edited already.');
}

export const requestUnlock = command(async (ctx, input: ScorecardRequestUnlockInput) => {
  const scorecard = await lockOwn(ctx, input);
  const { id, applicationId, interviewId: subjectId } = scorecard;
  refuseUnlessLocked(scorecard);
  if (scorecard.unlockRequestedAt) refuse('unlock_already_requested', 'You have asked already.');

  // It may tell the verdict, and a panellist may read the audit log, which so holds only its commitment.
  const { reason } = validate(withReason, input);
  await ctx.db.update(
    Scorecard,
    { id },
    { unlockRequestedAt: new Date(), unlockRequestReason: reason },
  );

  const userIds = await call(ctx, ctx, holdersEverywhere, { permission: 'feedback.unlock' });
  await notify(ctx, { kind: 'scorecard_unlock_requested', userIds, applicationId, subjectId });
  return { scorecardId: id };
});

export const unlockScorecard = command(async (ctx, input: ScorecardUnlockInput) => {
  const scorecard = await scorecards.lock(ctx, input.scorecardId, 'scorecardId');
  const { id, applicationId, interviewerId, interviewId: subjectId } = scorecard;
  if (interviewerId === ctx.actor.userId)
    throw forbidden('Ask a colleague to unlock your own scorecard.');
  refuseUnlessLocked(scorecard);

  const { reason, hours } = validate(
    withReason.extend({ hours: z.number().min(1).max(LIMITS.scorecardUnlockHours) }),
    input,
  );

  await because(ctx, reason);
  await ctx.db.update(
    Scorecard,
    { id },
    {
      draft: (await revisionsOf(ctx, id)).at(-1)?.answers,
      unlockRequestedAt: null,
      unlockReason: reason,
      unlockedById: ctx.actor.userId,
      unlockExpiresAt: new Date(Date.now() + hours * 3_600_000),
    },
  );

  await audit(ctx, { action: 'scorecard.unlocked', type: scorecards.type, row: scorecard });
  await notify(ctx, {
    kind: 'scorecard_unlocked',
    userIds: [interviewerId],
    applicationId,
    subjectId,
  });
  return { scorecardId: id };
});
