import { recordNamedQuery } from '../../kit/contracts/clients.ts';
import { audit, implement } from '../../kit/index.ts';

export const recordingQuery = implement(recordNamedQuery, async (ctx, entry) => {
  const token = ctx.personalTokenId && { type: 'PersonalToken', row: { id: ctx.personalTokenId } };

  await audit(ctx, { ...entry, ...token });
  return null;
});
