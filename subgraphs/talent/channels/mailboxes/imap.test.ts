import { afterAll, beforeAll, expect, test } from '@jest/globals';
import {
  arrivalsOf,
  checkChannel,
  createChannel,
  deadLettersOf,
  tallyOf,
} from '../../../../test/kit/channels.ts';
import { startDovecot } from '../../../../test/kit/dovecot.ts';
import { hiringDesk } from '../../../../test/kit/hiring-desk.ts';
import { apply, cvText } from '../../../../test/kit/intake.ts';
import { sendMessage, threadOf } from '../../../../test/kit/messages.ts';
import { sharedWorkspace, unique } from '../../../../test/kit/workspace.ts';
import { bounceOf, mailOf, picture } from '../fixtures/mails.ts';

let workspace, admin, dovecot, job, code;
const opened = [];

beforeAll(async () => {
  [workspace, dovecot] = await Promise.all([sharedWorkspace(), startDovecot()]);
  ({ admin } = workspace);
  ({ job } = await hiringDesk(workspace));
  code = (await admin.query('query ($id: ID!) { job(id: $id) { referenceCode } }', { id: job.id }))
    .referenceCode;
}, 600_000);

afterAll(async () => {
  for (const { id } of opened)
    await admin.mutate('intakeChannelUpdate', { channelId: id, isEnabled: false });
  await dovecot.stop();
});

async function mailbox({ secret = dovecot.password, ...settings } = {}) {
  const username = unique('jobs');
  const imap = { ...dovecot.settingsFor(username), ...settings };
  const channel = await createChannel(admin, { kind: 'IMAP', imap, secret });
  opened.push(channel);

  async function receive(...mails) {
    await dovecot.as(username, async (client) => {
      for (const mail of await Promise.all(mails))
        await client.append(imap.folder ?? 'INBOX', mail);
    });
    expect(await checkChannel(admin, channel)).toMatchObject({ health: 'WORKING' });
    return arrivalsOf(workspace, channel);
  }
  return { channel, username, imap, receive };
}

const attached = (filename, cv) => ({ filename, content: cvText(cv) });

test('a mail becomes one intake for the job in its subject, with the CV picked from its files', async () => {
  const { receive } = await mailbox();
  const [arrival, ...others] = await receive(
    mailOf({
      subject: `Bewerbung für ${code.toLowerCase().replace('-', ' ')}`,
      html: '<style>p {}</style><p>Dear team &amp; all</p><img src="cid:logo">',
      attachments: [
        { filename: 'a.txt', content: 'Dear team,\nI would like to join you.\nAna' },
        { filename: 'x.png', content: picture(300, 80), cid: 'logo' },
        attached('Резюме.txt', { name: 'Ana Silva', email: 'ana@work.test' }),
        { filename: 'setup.pdf', content: '#!/bin/sh\n' },
        { filename: 'smime.p7s', content: Buffer.alloc(40) },
      ],
    }),
  );

  expect(others).toEqual([]);
  expect(arrival).toMatchObject({
    job: { id: job.id },
    source: { key: 'email' },
    externalMessageId: expect.stringMatching(/^<.+@.+>$/),
    fields: { name: 'Ana Silva', emails: ['ana@work.test'] },
    cv: { filename: 'Резюме.txt' },
    attachments: [{ filename: 'Резюме.txt' }, { filename: 'a.txt' }],
    coverNote: { text: 'Dear team & all', refusedFiles: [{ filename: 'setup.pdf' }] },
  });
});

test('the applicant in forwarded mail is never the forwarder', async () => {
  const { receive } = await mailbox();
  const cv = () => [attached('cv.txt', { name: 'Ana Silva', email: '' })];
  const from = 'Carl Colleague <carl@company.test>';

  const arrivals = await receive(
    mailOf({
      from,
      subject: 'Fwd: Hello',
      text: 'FYI\n\nFrom: Ana Silva <ana@home.test>\n',
      attachments: cv(),
    }),
    mailOf({
      from,
      subject: 'See attached',
      attachments: [
        {
          contentType: 'message/rfc822',
          content: await mailOf({ subject: code, attachments: cv() }),
        },
      ],
    }),
    mailOf({ from, subject: 'A friend of mine', attachments: cv() }),
  );

  expect(arrivals.map(({ fields }) => fields.emails)).toEqual([
    ['ana@home.test'],
    ['ana@home.test'],
    [],
  ]);
  expect(arrivals[1]).toMatchObject({ job: { id: job.id }, coverNote: { forwardedBy: from } });
});

test('an agency’s mail gives an intake for each person, and none holds another’s details', async () => {
  const { receive } = await mailbox();
  const email = 'desk@agency.test';
  const arrivals = await receive(
    mailOf({
      text: 'Omar wants more money than Lena.',
      attachments: [
        attached('1.txt', { name: 'Omar Farouk', email }),
        attached('2.txt', { name: 'Lena Fischer', email }),
        attached('3.txt', { name: 'Omar Farouk', email }),
      ],
    }),
  );

  expect(
    arrivals.map(({ fields, attachments, coverNote }) => [
      fields.name,
      attachments.length,
      coverNote.text,
    ]),
  ).toEqual([
    ['Omar Farouk', 2, null],
    ['Lena Fischer', 1, null],
  ]);
});

test('auto-replies and bounces make no intake, and a job board’s generated mail does', async () => {
  const { channel, receive } = await mailbox();
  const arrivals = await receive(
    mailOf({ text: 'Away', headers: { 'Auto-Submitted': 'auto-replied' } }),
    bounceOf(await mailOf({ attachments: [attached('cv.txt')] })),
    mailOf({
      from: 'noreply@board.test',
      replyTo: '李明 <li@home.test>',
      text: 'I would like to apply.',
      headers: { 'Auto-Submitted': 'auto-generated', Precedence: 'bulk' },
    }),
  );

  expect(arrivals).toMatchObject([
    { state: 'NEEDS_REVIEW', job: null, fields: { name: '李明', emails: ['li@home.test'] } },
  ]);
  expect(await tallyOf(admin, channel)).toMatchObject({ landed: 1, ignored: 2 });
});

test('a reply is filed on its thread, and only a CV in it reaches the inbox', async () => {
  const { channel, receive } = await mailbox();
  const { application } = await apply(admin, job);
  const { id } = await sendMessage(admin, application);
  const [sent] = await workspace.sql(
    'select internet_message_id as id from talent.message where id = $1',
    [id],
  );
  const reply = (options) => mailOf({ subject: 'Re: Hello', inReplyTo: sent.id, ...options });

  const arrivals = await receive(
    reply({ html: '<p>Tuesday suits me.</p>' }),
    reply({
      text: 'Here you are.',
      attachments: [{ filename: 'contract.txt', content: 'I accept.' }, attached('new.txt')],
    }),
  );

  expect((await threadOf(admin, application)).slice(1).map(({ body }) => body)).toEqual([
    'Tuesday suits me.',
    'Here you are.',
  ]);
  expect(arrivals).toMatchObject([
    { attachments: [{ filename: 'new.txt' }], coverNote: { text: null } },
  ]);

  // By these, a restore after their erasure passes over both mails.
  const theirs = await workspace.sql(
    `select from talent.channel_receipt join talent.application using (intake_id)
     where channel_id = $1 and application.id = $2`,
    [channel.id, application.id],
  );
  expect(theirs).toHaveLength(2);
});

test('an answer that names no message of ours arrives without the private link that it quotes', async () => {
  const { receive } = await mailbox();
  const text = `Is this for me?\n> ${workspace.url}/careers/confirm#token=abc.def`;

  expect(await receive(mailOf({ subject: 'Re: Confirm your application', text }))).toMatchObject([
    { coverNote: { text: 'Is this for me?\n> [private link]' } },
  ]);
});

test('a mail delivered twice, sent again or renumbered lands once, and is left unread', async () => {
  const { username, receive } = await mailbox({ folder: 'Bewerbungen für uns' });
  const folder = 'Bewerbungen für uns';
  const attachments = [attached('cv.txt')];
  const mail = await mailOf({ attachments });
  await dovecot.as(username, (client) => client.mailboxCreate(folder));

  expect(
    await receive(mail, `Received: by another.test\r\n${mail}`, mailOf({ attachments })),
  ).toHaveLength(1);

  const unread = await dovecot.as(username, async (client) => {
    const { unseen } = await client.status(folder, { unseen: true });
    await client.mailboxDelete(folder);
    await client.mailboxCreate(folder);
    return unseen;
  });
  expect(unread).toBe(3);
  expect(await receive(mailOf({ attachments: [attached('new.txt')] }), mail)).toHaveLength(2);
});

test('one CV sent for two jobs by name is two arrivals, and a nudge about one of them is none', async () => {
  const { receive } = await mailbox();
  const attachments = [attached('cv.txt')];
  const subjects = ['Designer', 'Researcher', '[External] RE: designer'];

  const arrivals = await receive(...subjects.map((subject) => mailOf({ subject, attachments })));
  expect(arrivals.map(({ coverNote }) => coverNote.subject)).toEqual(['Designer', 'Researcher']);
});

test('attached mails count as files, so one mail cannot flood the inbox', async () => {
  const { channel, receive } = await mailbox();
  const attachments = Array.from({ length: 51 }, (_, n) => ({
    contentType: 'message/rfc822',
    content: `From: a${n}@home.test\r\nSubject: ${n}\r\n\r\nHello`,
  }));

  expect(await receive(mailOf({ attachments }))).toEqual([]);
  expect(await deadLettersOf(admin, channel)).toMatchObject([{ code: 'too_many_files' }]);
});

test('mail from before the first day is left alone', async () => {
  const { username, receive } = await mailbox();
  const old = await mailOf({ text: unique('old') });
  await dovecot.as(username, (client) => client.append('INBOX', old, [], new Date('2020-01-01')));

  expect(await receive()).toEqual([]);
  expect(await receive(mailOf({ text: unique('new') }))).toHaveLength(1);
});

test('a mail that cannot land is a dead letter, and does not hold up the next', async () => {
  const { channel, receive } = await mailbox();
  const attachments = Array.from({ length: 51 }, (_, n) => ({
    filename: `${n}.txt`,
    content: 'x',
  }));

  expect(await receive(mailOf({ attachments }), mailOf({ text: unique('next') }))).toHaveLength(1);
  expect(await deadLettersOf(admin, channel)).toMatchObject([
    { summary: 'ana@home.test: Application', code: 'too_many_files', canRetry: true },
  ]);
});

test.each([
  [{ secret: 'wrong' }, /user name and password/],
  [{ folder: 'Nowhere' }, /folder/],
  [{ security: 'STARTTLS' }, /encryption/],
])('a test names the cause: %j', async (settings, cause) => {
  const { channel } = await mailbox(settings);

  expect(await checkChannel(admin, channel, 'intakeChannelTest')).toMatchObject({
    health: 'FAILING',
    lastError: expect.stringMatching(cause),
  });
});

test('a password is sealed, and is never sent to another account or server', async () => {
  const { channel, imap } = await mailbox();
  const [row] = await workspace.sql('select * from talent.intake_channel where id = $1', [
    channel.id,
  ]);
  const moved = { channelId: channel.id, imap: { ...imap, username: 'someone_else' } };

  expect(JSON.stringify(row) + workspace.log()).not.toContain(dovecot.password);
  expect(channel.signingSecret).toBeNull();
  expect(await admin.refusal('intakeChannelUpdate', moved)).toEqual(['required']);
});
