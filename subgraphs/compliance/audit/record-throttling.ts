import { recordThrottling } from '../../kit/contracts/clients.ts';
import { audit, implement } from '../../kit/index.ts';

export const recordingThrottling = implement(recordThrottling, async (ctx) => {
  await audit(ctx, { action: 'request.throttled', denialReason: 'rate_limited' });
  return null;
});
