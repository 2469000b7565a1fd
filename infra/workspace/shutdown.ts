/** What has been started, to be stopped in the opposite order. */
export interface Shutdown {
  add(stop: () => Promise<unknown>): void;
  /** For a command that goes on to start something else. */
  stopAll(): Promise<void>;
}

/** A step that hangs, such as a worker waiting on a dead peer, must not keep the rest running. */
const STEP_MS = 8000;

/**
 * Runs a command, and stops all that it started when it ends, fails or is signalled. A server's
 * command returns 'keep running' once it is up.
 */
export async function withShutdown(
  command: (shutdown: Shutdown) => Promise<'keep running' | void>,
): Promise<void> {
  const stops: (() => Promise<unknown>)[] = [];

  async function stopAll(): Promise<void> {
    for (let stop = stops.pop(); stop; stop = stops.pop()) {
      const patience = new Promise((resolve) => setTimeout(resolve, STEP_MS).unref());
      await Promise.race([stop().catch(() => {}), patience]);
    }
  }

  const signalled = new Promise<void>((resolve) => {
    for (const signal of ['SIGINT', 'SIGTERM', 'SIGHUP']) process.on(signal, () => resolve());
  });

  try {
    const running = command({ add: (stop) => stops.push(stop), stopAll });
    if ((await Promise.race([running, signalled])) === 'keep running') await signalled;
  } finally {
    await stopAll();
  }
  process.exit();
}
