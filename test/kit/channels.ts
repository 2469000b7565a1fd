import { createHmac, randomUUID } from 'node:crypto';
import { finished } from './intake.ts';
import { unique } from './workspace.ts';

export async function createChannel(admin, input) {
  const given = { label: unique('Channel'), kind: 'WEBHOOK', ...input };
  const selection = 'channel { id key label webhookUrl signingSecret }';
  return (await admin.mutate('intakeChannelCreate', given, selection)).channel;
}

/** Posts as a job board would, signing by the Standard Webhooks text and not by our own code. */
export function postWebhook(client, channel, message, options = {}) {
  const { id = randomUUID(), timestamp = Math.floor(Date.now() / 1000) } = options;
  const body = typeof message === 'string' ? message : JSON.stringify(message);
  const key = Buffer.from(channel.signingSecret.replace('whsec_', ''), 'base64');
  const signature = createHmac('sha256', key).update(`${id}.${timestamp}.${body}`).digest('base64');

  return client.request(channel.webhookUrl, {
    method: 'POST',
    body: options.body ?? body,
    headers: {
      'content-type': 'application/json',
      'webhook-id': id,
      'webhook-timestamp': String(timestamp),
      'webhook-signature': `v1,b2xk v1,${signature}`,
    },
  });
}

/** Runs `intakeChannelTest` or `intakeChannelPoll` to its end, and gives the channel as it then is. */
export async function checkChannel(admin, { id }, mutation = 'intakeChannelPoll') {
  const { asyncJob } = await admin.mutate(mutation, { channelId: id }, 'asyncJob { id }');
  await finished(admin, asyncJob);

  const all = await admin.query('{ intakeChannels { id health lastError cursor } }');
  return all.find((channel) => channel.id === id);
}

/** The sums over all of a channel's runs, since its own schedule may share the work. */
export async function tallyOf(admin, { id }) {
  const names = ['landed', 'repeats', 'replies', 'ignored', 'failed'];
  const text = `query ($id: ID) { intakeChannelRuns(channelId: $id) { nodes { ${names} } } }`;
  const { nodes } = await admin.query(text, { id });

  return Object.fromEntries(
    names.map((name) => [name, nodes.reduce((sum, run) => sum + run[name], 0)]),
  );
}

export async function deadLettersOf(person, { id }) {
  const text = `query ($id: ID) {
    intakeDeadLetters(channelId: $id) { nodes { id summary code message attempts canRetry } } }`;
  return (await person.query(text, { id })).nodes;
}

/** What came by a channel, oldest first, once it has been read. */
export async function arrivalsOf(workspace, { key }) {
  const rows = await workspace.sql(
    `select id, parse_job_id from talent.intake where payload ->> 'channel' = $1 order by id`,
    [key],
  );
  const text = `query ($id: ID!) { intake(id: $id) {
    id state externalMessageId job { id } source { key } doubts { message } fields { name emails } cv { filename }
    attachments { filename } coverNote { from forwardedBy subject text refusedFiles { filename } } } }`;

  const arrivals = [];
  for (const { id, parse_job_id: jobId } of rows) {
    if (jobId) await finished(workspace.admin, { id: jobId });
    arrivals.push(await workspace.admin.query(text, { id }));
  }
  return arrivals;
}

export const referralOf = (job, input) => ({
  jobId: job.id,
  name: 'Noor Haddad',
  email: `${unique('noor')}@example.test`,
  hasAgreed: true,
  ...input,
});
