import { reason } from '../services/run.ts';
import { SetupError } from '../setup-error.ts';
import { type Shutdown, withShutdown } from '../workspace/shutdown.ts';

/** A scheduler reads the exit code, so work that a signal cuts short must not look done. */
export function toTheEnd(
  what: string,
  work: (shutdown: Shutdown) => Promise<number>,
): Promise<void> {
  process.exitCode = 1;

  return withShutdown(async (shutdown) => {
    process.exitCode = await work(shutdown).catch((error: unknown) => {
      throw error instanceof SetupError
        ? error
        : new SetupError(`${what} failed (${reason(error)}).`);
    });
  });
}
