import type { Context } from '../../kit/index.ts';
import type { IntakeChannelRow } from './entities.ts';
import { ChannelFault } from './fault.ts';

const PURPOSE = 'channel-secret';

export function sealSecret({ keys }: Context, secret: string): string {
  return keys.seal(PURPOSE, secret);
}

/** Null if it was sealed with another key of the workspace. */
export function openSecret({ keys }: Context, { sealedSecret }: IntakeChannelRow): string | null {
  return keys.open(PURPOSE, sealedSecret);
}

export function secretOf(ctx: Context, channel: IntakeChannelRow): string {
  const secret = openSecret(ctx, channel);
  if (secret === null) throw new ChannelFault('The saved secret cannot be read. Replace it.');
  return secret;
}
