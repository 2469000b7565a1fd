import { type IncomingMessage, request as plainRequest } from 'node:http';
import { request as secureRequest } from 'node:https';
import { LIMITS } from '../limits.ts';
import {
  destinationFault,
  type Destinations,
  isAllowedHost,
  PRIVATE_ADDRESS,
  publicLookup,
} from './destination.ts';
import { signedHeaders } from './signature.ts';

interface Webhook {
  url: string;
  secret: string;
  /** Signs as well, while the receiver changes over. */
  previousSecret?: string | null;
  /** The same on every attempt. */
  id: string;
  type: string;
  occurredAt?: Date;
  data: object;
}

/** `error` is fit to show: it never quotes the receiver. */
export type Delivery =
  | { isDelivered: true; answer: string }
  | { isDelivered: false; error: string; mayRetry: boolean };

/** One attempt. It follows no redirect, and gives up after `LIMITS.webhookSeconds`. */
export async function deliverWebhook(config: Destinations, webhook: Webhook): Promise<Delivery> {
  const fault = destinationFault(config, webhook.url);
  if (fault) return failed(fault, false);

  const signal = AbortSignal.timeout(LIMITS.webhookSeconds * 1000);
  try {
    const response = await post(config, webhook, signal);
    const { statusCode: status = 0 } = response;
    if (status >= 200 && status < 300) return { isDelivered: true, answer: await read(response) };

    response.destroy();
    const mayRetry = status >= 500 || status === 408 || status === 429;
    return failed(`The receiver answered with status ${status}.`, mayRetry);
  } catch (error) {
    if (signal.aborted) return failed(`No answer came in ${LIMITS.webhookSeconds} seconds.`, true);
    if (error instanceof Error && error.message === PRIVATE_ADDRESS) {
      return failed(PRIVATE_ADDRESS, false);
    }
    return failed(
      `The receiver could not be reached (${Object(error).code ?? 'no reason'}).`,
      true,
    );
  }
}

export function webhookBody(type: string, timestamp: Date, data: object): string {
  return JSON.stringify({ type, timestamp, data });
}

function failed(error: string, mayRetry: boolean): Delivery {
  return { isDelivered: false, error, mayRetry };
}

function post(config: Destinations, webhook: Webhook, signal: AbortSignal) {
  const { id, type, data, secret, previousSecret, occurredAt } = webhook;
  const [url, now] = [new URL(webhook.url), new Date()];
  const body = webhookBody(type, occurredAt ?? now, data);
  const message = { id, timestamp: Math.floor(now.getTime() / 1000), body };
  const signatures = [secret, previousSecret].flatMap((one) =>
    one ? signedHeaders(one, message)['webhook-signature'] : [],
  );

  const options = {
    method: 'POST',
    signal,
    agent: false,
    lookup: isAllowedHost(config, url) ? undefined : publicLookup,
    headers: {
      'content-type': 'application/json',
      'user-agent': 'TalentFlow',
      ...signedHeaders(secret, message),
      'webhook-signature': signatures.join(' '),
    },
  };
  const request = url.protocol === 'https:' ? secureRequest : plainRequest;

  return new Promise<IncomingMessage>((resolve, reject) => {
    request(url, options, resolve).on('error', reject).end(body);
  });
}

/** A longer answer counts as an empty one. */
async function read(response: IncomingMessage): Promise<string> {
  let answer = '';
  for await (const chunk of response.setEncoding('utf8')) {
    answer += chunk;
    if (answer.length > LIMITS.webhookAnswerCharacters) return '';
  }
  return answer;
}
