import { beforeAll, expect, test } from '@jest/globals';
import {
  arrivalsOf,
  checkChannel,
  createChannel,
  deadLettersOf,
  postWebhook,
  tallyOf,
} from '../../../../test/kit/channels.ts';
import { hiringDesk } from '../../../../test/kit/hiring-desk.ts';
import { cvText, finished } from '../../../../test/kit/intake.ts';
import { sharedWorkspace, unique } from '../../../../test/kit/workspace.ts';

let workspace, admin, recruiter, job;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  ({ admin } = workspace);
  ({ recruiter, job } = await hiringDesk(workspace));
});

const post = (...given) => postWebhook(workspace.stranger(), ...given);
const application = (data) => ({
  type: 'application.submitted',
  data: { name: 'Zoë Ångström', email: `${unique('zoe')}@example.test`, ...data },
});

test('a signed delivery lands once, however often and however fast it is sent', async () => {
  const channel = await createChannel(admin, { sourceKey: 'agency' });
  const { referenceCode } = await admin.query(
    'query ($id: ID!) { job(id: $id) { referenceCode } }',
    { id: job.id },
  );
  const files = [{ filename: 'cv.txt', base64: Buffer.from(cvText()).toString('base64') }];
  const message = application({ job: referenceCode, files, note: 'Nul\0byte' });

  const answers = await Promise.all([1, 2, 3].map(() => post(channel, message, { id: 'one' })));
  answers.push(await post(channel, message, { id: 'two' }));
  const arrivals = await arrivalsOf(workspace, channel);

  expect(answers.map(({ status }) => status).toSorted()).toEqual([200, 200, 200, 202]);
  for (const answer of answers) expect((await answer.json()).intakeId).toBe(arrivals[0].id);
  expect(arrivals).toMatchObject([
    { job: { id: job.id }, source: { key: 'agency' }, fields: { name: 'Zoë Ångström' }, cv: {} },
  ]);
  expect(await tallyOf(admin, channel)).toMatchObject({ landed: 1, repeats: 3 });
  expect(
    await workspace.sql(
      `select actor_kind from compliance.audit_event where action = 'intake.created' and entity_id = $1`,
      [arrivals[0].id],
    ),
  ).toEqual([{ actor_kind: 'integration' }]);
});

test('an altered, stale, unsigned or misaddressed delivery leaves no trace', async () => {
  const channel = await createChannel(admin);
  const elsewhere = { ...channel, webhookUrl: `${channel.webhookUrl}x` };
  const answers = [
    await post(channel, application(), { body: JSON.stringify(application()) }),
    await post(channel, application(), { timestamp: Math.floor(Date.now() / 1000) - 400 }),
    await post(elsewhere, application()),
    await workspace.stranger().post(channel.webhookUrl, application()),
  ];

  expect(answers.map(({ status }) => status)).toEqual([401, 401, 401, 401]);
  expect([await arrivalsOf(workspace, channel), await deadLettersOf(admin, channel)]).toEqual([
    [],
    [],
  ]);
});

test('a new secret ends the old one, and a channel that is off asks to be tried later', async () => {
  const old = await createChannel(admin);
  const change = (input) =>
    admin.mutate(
      'intakeChannelUpdate',
      { channelId: old.id, ...input },
      'channel { webhookUrl signingSecret }',
    );
  const { channel } = await change({ rotateSecret: true });

  expect((await post(old, { type: 'ping' })).status).toBe(401);
  expect((await post(channel, { type: 'ping' })).status).toBe(200);
  await change({ isEnabled: false });
  expect((await post(channel, application())).status).toBe(503);
});

test('a malformed delivery is told why, and is a dead letter until it is sent aright', async () => {
  const channel = await createChannel(admin);
  const answer = await post(channel, application({ email: 'nobody' }), { id: 'one' });

  expect([answer.status, (await answer.json()).error.message]).toEqual([
    400,
    expect.stringContaining('data.email'),
  ]);
  expect(await deadLettersOf(admin, channel)).toMatchObject([{ summary: 'Delivery one' }]);

  await post(channel, application(), { id: 'one' });
  expect(await deadLettersOf(admin, channel)).toEqual([]);
});

test('a dead letter lands on a retry once its cause is mended', async () => {
  const channel = await createChannel(admin);
  const fault = unique('fault');
  await workspace.sql(
    `alter table talent.channel_receipt add constraint ${fault} check (channel_id <> '${channel.id}') not valid`,
  );
  expect((await post(channel, application())).status).toBe(500);

  const [{ id: deadLetterId }] = await deadLettersOf(recruiter, channel);
  const retry = async () =>
    finished(
      recruiter,
      (await recruiter.mutate('intakeDeadLetterRetry', { deadLetterId }, 'asyncJob { id }'))
        .asyncJob,
    );
  expect(await retry()).toBe('FAILED');

  await workspace.sql(`alter table talent.channel_receipt drop constraint ${fault}`);
  expect(await retry()).toBe('SUCCEEDED');
  expect(await arrivalsOf(workspace, channel)).toHaveLength(1);
  expect(await recruiter.refusal('intakeDeadLetterDismiss', { deadLetterId })).toEqual([
    'already_settled',
  ]);
});

test('a recruiter sees a channel’s health, but not its secret or settings', async () => {
  const { id } = await createChannel(admin);
  const seen = await recruiter.query(
    '{ intakeChannels { id health signingSecret imap { host } cursor } }',
  );

  expect(seen).toContainEqual({ id, health: 'UNTESTED' });
  expect(
    await recruiter.refusal('intakeChannelUpdate', { channelId: id, rotateSecret: true }),
  ).toEqual(['permission_denied']);
});

test('an arrival names its channel and the sender’s id, which stays out of the audit log', async () => {
  const [channel, id] = [await createChannel(admin), unique('zoe-angstrom')];
  await post(channel, application(), { id });

  const text =
    'query ($id: ID) { intakes(filter: { channelId: $id }) { nodes { externalMessageId channel { id } } } }';
  expect((await recruiter.query(text, channel)).nodes).toEqual([
    { externalMessageId: id, channel: { id: channel.id } },
  ]);
  expect(
    await workspace.sql('select from compliance.audit_event where facts::text ~ $1', [id]),
  ).toEqual([]);
});

test('testing a webhook sends it a signed ping, and lands nothing', async () => {
  const channel = await createChannel(admin);

  expect(await checkChannel(admin, channel, 'intakeChannelTest')).toMatchObject({
    health: 'WORKING',
  });
  expect(await tallyOf(admin, channel)).toMatchObject({ ignored: 1, landed: 0 });

  await workspace.sql(`update talent.intake_channel set sealed_secret = 'lost' where id = $1`, [
    channel.id,
  ]);
  expect((await checkChannel(admin, channel, 'intakeChannelTest')).lastError).toContain('secret');

  const other = await createChannel(admin);
  expect(await admin.query('{ intakeChannels { id signingSecret } }')).toEqual(
    expect.arrayContaining([
      { id: channel.id, signingSecret: null },
      { id: other.id, signingSecret: other.signingSecret },
    ]),
  );

  await admin.mutate('intakeChannelUpdate', { channelId: channel.id, isEnabled: false });
  expect(await admin.refusal('intakeChannelTest', { channelId: channel.id })).toEqual([
    'channel_disabled',
  ]);
});
