import { type ChildProcess, fork } from 'node:child_process';
import { constants, getPriority, setPriority } from 'node:os';
import { type Failure, failure } from '../failure.ts';

type Options = { script: URL; size: number; milliseconds: number };

/**
 * A child holds itself to its limit in processor time, since on a busy machine it must wait its turn.
 * The clock here allows this many times as long, for a child that hangs without working.
 */
const PATIENCE = 10;

const STOPPED_BY: Record<string, Failure | undefined> = {
  SIGALRM: failure('took_too_long'),
  SIGKILL: failure('out_of_memory'),
  SIGABRT: failure('out_of_memory'),
};

/** A child may ask for more time before it answers, and to be replaced when it does. */
type Message<Result> = (Result & { isSpent?: boolean }) | { moreMilliseconds: number };

/** Runs each file in one of a few child processes, which start on demand and stay warm. */
export function createPool<Result extends object>(
  options: Options,
): (bytes: Uint8Array) => Promise<Result | Failure> {
  const idle: ChildProcess[] = [];
  const waiting: (() => void)[] = [];
  let busy = 0;

  return async (bytes) => {
    if (busy < options.size) busy += 1;
    else await new Promise<void>((resolve) => waiting.push(resolve));

    try {
      let child = idle.pop();
      while (child && !child.connected) child = idle.pop();
      child ??= start(options);

      const reading = await ask<Result>(child, bytes, options.milliseconds);
      if (child.connected && !child.killed) idle.push(child);
      return reading;
    } finally {
      const next = waiting.shift();
      if (next) next();
      else busy -= 1;
    }
  };
}

function start({ script, milliseconds }: Options): ChildProcess {
  const child = fork(script, [String(process.pid), String(milliseconds)], {
    // The child reads strangers' files, so it gets none of the server's secrets.
    env: {},
    execArgv: [],
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });

  // A large import must not slow people's screens. Only root could raise a priority that is lower still.
  if (child.pid)
    setPriority(child.pid, Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));

  // Only the timer of a file in progress keeps the parent alive.
  child.unref();
  child.channel?.unref();
  return child.on('error', () => child.kill('SIGKILL'));
}

function ask<Result extends object>(
  child: ChildProcess,
  bytes: Uint8Array,
  milliseconds: number,
): Promise<Result | Failure> {
  return new Promise((resolve) => {
    const finish = (reading: Result | Failure) => {
      clearTimeout(timer);
      child.off('message', onMessage).off('exit', onExit).off('error', onExit);
      resolve(reading);
    };
    const onTimeout = () => {
      child.kill('SIGKILL');
      finish(failure('took_too_long'));
    };
    const onExit = (_: unknown, signal = '') =>
      finish(STOPPED_BY[signal] ?? failure('reader_stopped'));
    const onMessage = (message: Message<Result>) => {
      if ('moreMilliseconds' in message) {
        clearTimeout(timer);
        timer = setTimeout(onTimeout, PATIENCE * message.moreMilliseconds);
        return;
      }

      if (message.isSpent) child.kill('SIGKILL');
      delete message.isSpent;
      finish(message);
    };

    let timer = setTimeout(onTimeout, PATIENCE * milliseconds);
    child.on('message', onMessage).on('exit', onExit).on('error', onExit).send(bytes);
  });
}
