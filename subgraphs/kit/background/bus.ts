import { setTimeout as sleep } from 'node:timers/promises';
import {
  AckPolicy,
  connect,
  type Consumer,
  type JsMsg,
  nanos,
  type NatsConnection,
  RetentionPolicy,
} from 'nats';

/** NATS carries ids and nothing else. Whatever it loses, the sweeper sends again. */
export interface Bus {
  dispatch(queue: string, jobId: string): void;
  /** Handles a queue's jobs, one at a time, until the signal aborts. */
  consume(
    queue: string,
    handle: (jobId: string) => Promise<void>,
    signal: AbortSignal,
  ): Promise<void>;
  announce(topic: string, id: string): void;
  /** Gives the function that stops listening. */
  listen(topic: string, id: string, onChange: () => void): () => void;
  isReachable(): Promise<boolean>;
  close(): Promise<void>;
}

const POLL_MS = 5000;
const RETRY_MS = 1000;

/** `workspace` keeps apart the workspaces that share a server. */
export async function connectBus(natsUrl: string, workspace: string): Promise<Bus> {
  const { protocol, host, username, password } = new URL(natsUrl);
  const nats = await connect({
    servers: `${protocol}//${host}`,
    ...(username && { user: decodeURIComponent(username), pass: decodeURIComponent(password) }),
    maxReconnectAttempts: -1,
    // Otherwise two refusals, from a server that restarted with the wrong settings, end it for good.
    ignoreAuthErrorAbort: true,
    reconnectTimeWait: RETRY_MS,
  });
  const stream = `talentflow_${workspace}`;

  return {
    dispatch(queue, jobId) {
      nats
        .jetstream()
        .publish(`${stream}.jobs.${queue}`, jobId)
        .catch(() => {});
    },

    async consume(queue, handle, signal) {
      while (!signal.aborted) {
        try {
          const consumer = await untilAborted(openQueue(nats, stream, queue), signal);
          while (consumer && !signal.aborted) {
            const message = await nextMessage(consumer, signal);
            if (!message) break;

            // The job's lease, not redelivery, is what recovers from a crash.
            message.ack();
            await handle(message.string());
          }
        } catch {
          await sleep(RETRY_MS, null, { signal }).catch(() => {});
        }
      }
    },

    announce(topic, id) {
      if (!nats.isClosed()) nats.publish(`${stream}.live.${topic}.${id}`);
    },

    listen(topic, id, onChange) {
      const subscription = nats.subscribe(`${stream}.live.${topic}.${id}`, { callback: onChange });
      return () => subscription.unsubscribe();
    },

    isReachable: () =>
      Promise.race([
        nats.flush().then(
          () => true,
          () => false,
        ),
        sleep(RETRY_MS, false),
      ]),

    close: () => nats.close(),
  };
}

/** Creates the stream and the consumer if they are missing, as they are after someone deletes them. */
async function openQueue(nats: NatsConnection, stream: string, queue: string) {
  const manager = await nats.jetstreamManager({ checkAPI: false });
  await manager.streams.add({
    name: stream,
    subjects: [`${stream}.jobs.*`],
    retention: RetentionPolicy.Workqueue,
    max_age: nanos(24 * 3600 * 1000),
  });
  await manager.consumers.add(stream, {
    durable_name: queue,
    filter_subject: `${stream}.jobs.${queue}`,
    ack_policy: AckPolicy.Explicit,
    ack_wait: nanos(POLL_MS),
  });
  return nats.jetstream().consumers.get(stream, queue);
}

/** The client's own `next` cannot be stopped, and its timer would complain of a closed connection. */
async function nextMessage(consumer: Consumer, signal: AbortSignal): Promise<JsMsg | null> {
  const messages = await consumer.fetch({ max_messages: 1, expires: POLL_MS });
  const patience = setTimeout(() => messages.stop(), POLL_MS + RETRY_MS);

  try {
    const first = await untilAborted(messages[Symbol.asyncIterator]().next(), signal);
    return first && !first.done ? first.value : null;
  } finally {
    clearTimeout(patience);
    messages.stop();
  }
}

function untilAborted<Value>(work: Promise<Value>, signal: AbortSignal): Promise<Value | null> {
  return new Promise((resolve, reject) => {
    const abandon = (): void => resolve(null);
    signal.addEventListener('abort', abandon);
    work.then(resolve, reject).finally(() => signal.removeEventListener('abort', abandon));
  });
}
