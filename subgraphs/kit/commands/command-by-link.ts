import { admitToken } from '../access/candidate-tokens.ts';
import { command } from './command.ts';

/** A command that a candidate gives with their link's token. A refused one counts against its limit too. */
export function commandByLink<Input extends { token: string }>(
  action: Parameters<typeof command<Input>>[0],
): ReturnType<typeof command<Input>> {
  const resolve = command(action);

  return async (parent, args, ctx, info) => {
    await admitToken(ctx, args.input.token);
    return resolve(parent, args, ctx, info);
  };
}
