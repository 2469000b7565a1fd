import { termRevoked, userDeactivated } from '../../../kit/contracts/people-events.ts';
import { type Context, worker } from '../../../kit/index.ts';
import { beginLedger } from './keep-ledger.ts';
import { appendToLedger } from './ledger-file.ts';

export const noteDeactivation = worker({
  kind: 'note_deactivation',
  on: userDeactivated,
  run: (ctx, { userId }) => noteEnding(ctx, userId),
});

export const noteRevocation = worker({
  kind: 'note_revocation',
  on: termRevoked,
  run: (ctx, { termId }) => noteEnding(ctx, termId),
});

async function noteEnding(ctx: Context, endedId: string): Promise<void> {
  await beginLedger(ctx);
  await appendToLedger(ctx.config.erasureLedger, {
    endedId,
    endedById: ctx.actor.onBehalfOfUserId,
    notedAt: new Date().toISOString(),
  });
}
