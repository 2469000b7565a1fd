import { announce, type Context } from '../../../kit/index.ts';

const TOPIC = 'ai_capability_stopped';

/** Breaks off the capability's runs, in every process, once the transaction has committed. */
export function stopRunsOf(ctx: Context, key: string): void {
  announce(ctx, TOPIC, key);
}

/** Gives the function that stops listening. */
export function whenStopped({ bus }: Context, key: string, stop: () => void): () => void {
  return bus.listen(TOPIC, key, stop);
}
