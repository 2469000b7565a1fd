import { once } from 'node:events';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { SetupError } from '../setup-error.ts';
import { startChild, type Child, type Command } from './child.ts';
import { freePort } from './free-port.ts';
import { endProcess, recordedProcess } from './processes.ts';
import { reason } from './run.ts';

export type RunningService = { url: string; stop(): Promise<void> };

type Service = {
  name: string;
  readyLine: string;
  command(port: number): Command;
  /** Clears what the process with this pid left behind, now that it has ended. */
  clearAfter?(pid: number): void;
};

// A port was taken since we chose it, or a killed server's workers have yet to go.
const passingTrouble = /already in use|still in use|could not create any TCP/;

/** Runs a server on a free loopback port, and brings it back there whenever it dies. */
export async function supervise(
  folder: string,
  service: Service,
): Promise<{ port: number; stop(): Promise<void> }> {
  const { name, readyLine } = service;
  const log = join(folder, 'logs', `${name}.log`);
  const stopping = new AbortController();
  const cancelled = stopping.signal;

  async function start(port: number): Promise<Child> {
    await clearLeftovers(folder, service);

    const record = recordFile(folder, name);
    return startChild(service.command(port), { log, record, readyLine, cancelled });
  }

  async function startFirst(attemptsLeft: number): Promise<{ port: number; child: Child }> {
    const port = await freePort();
    try {
      return { port, child: await start(port) };
    } catch (error) {
      if (attemptsLeft === 0 || !passingTrouble.test(reason(error))) {
        throw new SetupError(`${name} did not start (${reason(error)}). See ${log}.`);
      }

      await sleep(250);
      return startFirst(attemptsLeft - 1);
    }
  }

  const first = await startFirst(60);
  let child = first.child;

  async function restart(): Promise<void> {
    for (let pause = 100; !cancelled.aborted; pause = Math.min(pause * 2, 10_000)) {
      try {
        await sleep(pause, undefined, { signal: cancelled });
        child = await start(first.port);
        return;
      } catch (error) {
        if (!cancelled.aborted) console.error(`${name} did not start (${reason(error)}).`);
      }
    }
  }

  async function keepRunning(): Promise<void> {
    const stopped = once(cancelled, 'abort');

    while (!cancelled.aborted) {
      await Promise.race([child.exited, stopped]);
      if (!cancelled.aborted) console.error(`${name} stopped unexpectedly; starting it again.`);
      await restart();
    }

    await child.end();
  }

  const ended = keepRunning();

  return {
    port: first.port,
    stop() {
      stopping.abort();
      return ended;
    },
  };
}

/** Stops the server that an earlier start left running in this folder, if there is one. */
export async function clearLeftovers(
  folder: string,
  service: Pick<Service, 'name' | 'clearAfter'>,
): Promise<void> {
  const leftover = recordedProcess(recordFile(folder, service.name));
  if (!leftover) return;

  await endProcess(leftover.pid, leftover.isAlive);
  service.clearAfter?.(leftover.pid);
}

function recordFile(folder: string, name: string): string {
  return join(folder, 'run', `${name}.json`);
}
