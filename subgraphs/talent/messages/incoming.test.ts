import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { oneApplication } from '../../../test/kit/applications.ts';
import { apply, cvText } from '../../../test/kit/intake.ts';
import { HELLO, readMessage, sendMessage, threadOf } from '../../../test/kit/messages.ts';
import { sharedWorkspace } from '../../../test/kit/workspace.ts';
import { connectDatabase } from '../../kit/database/connect.ts';
import { database } from '../../kit/database/database.ts';
import { systemCaller } from '../../kit/runtime/caller.ts';
import { transaction } from '../../kit/runtime/context.ts';
import { deriveKeys } from '../../kit/runtime/keys.ts';
import { sourcedMail } from './delivery/compose-mail.ts';
import { fileIncomingMail } from './file-incoming-mail.ts';
import { bounceOf, replyTo } from './fixtures/mails.ts';

let workspace, orm, ctx, department, recruiter, job;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  ({ department, recruiter, job } = await oneApplication(workspace));

  // The test stands where a mailbox would, on the workspace's own database and files.
  orm = await connectDatabase(new URL(workspace.databaseUrl));
  ctx = {
    ...systemCaller('worker'),
    db: database(orm, () => {}),
    keys: deriveKeys('a secret for tests'),
    config: { publicUrl: workspace.url, dataFolder: workspace.dataFolder },
    registry: { workers: [] },
    cache: {},
  };
});

afterAll(() => orm.close(true));

async function written() {
  const { application } = await apply(recruiter, job);
  return { application, ...(await sendMessage(recruiter, application)) };
}

test('a reply is filed once, however often it comes, and other mail not at all', async () => {
  const { application, providerRef } = await written();
  const reply = await replyTo(providerRef, 'Tuesday suits me. 谢谢');

  const answers = await Promise.all([1, 2, 3].map(() => fileIncomingMail(ctx, reply)));
  expect(answers).toEqual(['REPLY', 'REPLY', 'REPLY']);
  expect(await fileIncomingMail(ctx, await replyTo('<other@example.test>', 'Hello'))).toBeNull();

  expect((await threadOf(recruiter, application)).slice(1)).toMatchObject([
    { status: 'RECEIVED', body: 'Tuesday suits me. 谢谢' },
  ]);
});

test('a reply in HTML alone is filed as text', async () => {
  const { application, providerRef } = await written();
  await fileIncomingMail(
    ctx,
    await replyTo(providerRef, '<p>Tea &amp; <b>cake</b></p>', { type: 'text/html' }),
  );

  expect((await threadOf(recruiter, application))[1].body).toBe('Tea & cake');
});

test('a huge reply is filed within the limits, and says that it was cut', async () => {
  const { application, providerRef } = await written();
  const files = Object.fromEntries(Array.from({ length: 51 }, (_, n) => [`${n}.txt`, 'Hello']));
  await fileIncomingMail(ctx, await replyTo(providerRef, 'Hello. '.repeat(20_000), { files }));

  const [, reply] = await threadOf(recruiter, application, 'body attachments { filename }');
  expect(reply.attachments).toHaveLength(50);
  expect(reply.body.slice(100_000)).toMatch(/^\s+\[Too long/);
});

test('a bounce closes an address only when the address is at fault', async () => {
  const outcomes = [];
  for (const report of [
    ['delayed', '4.4.1'],
    ['failed', '5.2.2'],
    ['failed', '5.1.1'],
  ]) {
    const message = await written();
    expect(await fileIncomingMail(ctx, await bounceOf(message.providerRef, ...report))).toBe(
      'BOUNCE',
    );

    const again = { applicationId: message.application.id, wording: HELLO };
    outcomes.push([
      (await readMessage(recruiter, message)).status,
      ...(await recruiter.refusal('messageSend', again)),
    ]);
  }
  expect(outcomes).toEqual([['IN_OUTBOX'], ['BOUNCED'], ['BOUNCED', 'recipient_suppressed']]);
});

test('the thread holds no secret link, and pay shows to nobody who may not see it, even quoted', async () => {
  const { id, application, providerRef } = await written();
  const link = `${workspace.url}/offer#token=abc123`;
  const worded = {
    subject: 'Your offer',
    body: ['We offer ', { secret: '£91,000', filedAs: '[pay]' }, `. Answer at ${link}`],
    needs: 'application.edit',
  };
  const asked = { ...ctx, service: () => ({ invoke: async () => worded }) };
  const source = { subgraph: 'hiring', name: 'offer', label: 'Offer', subjectId: id };

  const { text } = await transaction(asked, (inside) =>
    sourcedMail(inside, { id, applicationId: application.id }, source),
  );
  expect(text).toBe(`We offer £91,000. Answer at ${link}`);

  const wrapped = `https://filter.example.test/?url=${encodeURIComponent(link)}`;
  const files = { 'signed.txt': cvText() };
  await fileIncomingMail(
    ctx,
    await replyTo(providerRef, `Yes!\n> ${text}\n> ${wrapped}`, { files }),
  );

  const selection = 'body attachments { downloadUrl }';
  const [offer, reply] = await threadOf(recruiter, application, selection);
  expect(offer.body).toBe('We offer [pay]. Answer at [private link]');
  expect(reply.body).toMatch(/^Yes!/);
  expect(reply.body).not.toContain('abc123');

  const manager = await workspace.person('department_head', { department });
  const withheld = { restrictedFields: ['subject', 'body', 'bodyPreview', 'attachments'] };
  const wanted = `${selection} subject start: bodyPreview restrictedFields`;
  expect(await threadOf(manager, application, wanted)).toEqual([withheld, withheld]);

  const [{ downloadUrl }] = reply.attachments;
  expect((await recruiter.request(downloadUrl)).status).toBe(302);
  expect((await manager.request(downloadUrl)).status).toBe(404);
});
