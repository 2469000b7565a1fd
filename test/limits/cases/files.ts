import { once } from 'node:events';
import { request } from 'node:http';
import { json } from 'node:stream/consumers';
import { expect } from '@jest/globals';
import { textOfMail } from '../../../subgraphs/kit/mail/text-of-mail.ts';
import { mailOf } from '../../../subgraphs/talent/channels/fixtures/mails.ts';
import { checkChannel, createChannel, deadLettersOf, postWebhook } from '../../kit/channels.ts';
import { postFiles } from '../../kit/intake.ts';
import { ids, list } from '../fixtures/values.ts';
import { expectRefusal, lowered, mutating, past, refusalIn, requesting, upTo } from '../kinds.ts';

const mailing =
  (bytesOf) =>
  async ({ admin, graph, mailbox }, amount) => {
    const before = (await deadLettersOf(admin, mailbox)).map(({ id }) => id);
    graph.deliver(await bytesOf(amount));
    await checkChannel(admin, mailbox);

    return (
      (await deadLettersOf(admin, mailbox)).find(({ id }) => !before.includes(id))?.message ?? null
    );
  };

async function forwarded(times) {
  if (times === 0) return mailOf({ text: 'Hello' });
  return mailOf({ attachments: [{ filename: 'mail.eml', content: await forwarded(times - 1) }] });
}

function stalledUpload({ admin }) {
  const start = '--b\r\nContent-Disposition: form-data; name="file"; filename="cv.txt"\r\n\r\nAnn';
  return admin.request('/uploads', {
    method: 'POST',
    headers: { 'content-type': 'multipart/form-data; boundary=b' },
    body: new ReadableStream({ start: (stream) => stream.enqueue(Buffer.from(start)) }),
    duplex: 'half',
  });
}

export const FILES = {
  fileBytes: upTo(requesting(({ admin }, bytes) => postFiles(admin, [Buffer.alloc(bytes, 'a')]))),
  filesAtOnce: lowered(
    3,
    upTo(
      requesting(({ admin }, count) => postFiles(admin, list(count, String))),
      /files at once/,
    ),
  ),
  uploadMinutes: lowered(0.001, past(requesting(stalledUpload), /minutes to arrive/)),

  formFields: upTo(
    requesting(({ admin }, count) => {
      const body = new FormData();
      for (const name of list(count, String)) body.append(name, 'yes');
      body.append('file', new Blob(['Ann Lee']), 'cv.txt');
      return admin.request('/uploads', { method: 'POST', body });
    }),
  ),

  arrivalFiles: past(
    mutating('intakeEnter', (_, count) => ({ name: 'Ann Lee', uploadIds: ids(count) })),
  ),
  mailBytes: past(mailing((bytes) => Buffer.alloc(bytes))),
  filesInMail: past(
    mailing((count) =>
      mailOf({
        attachments: list(count, (index) => ({ filename: `${index}.txt`, content: 'Ann' })),
      }),
    ),
  ),
  mailForwards: upTo(mailing(forwarded)),

  mailHtmlCharacters(_, limit) {
    const html = `${'<b>'.repeat(limit / 3 - 1).padEnd(limit - 1)}xy`;
    expect(textOfMail({ html }).trim()).toBe('x');
  },

  async inboundWebhookBytes({ admin, stranger }, limit) {
    const channel = await createChannel(admin);
    const whole = await postWebhook(stranger(), channel, '{"type":"ping"}'.padEnd(limit));
    expect(await refusalIn(whole)).toBeNull();

    // The refusal comes before any of the body has been sent.
    const signed = { 'webhook-id': 'one', 'webhook-timestamp': 1, 'webhook-signature': 'v1,' };
    const headers = { ...signed, 'content-type': 'application/json', 'content-length': limit + 1 };
    const announced = request(channel.webhookUrl, { method: 'POST', headers });
    announced.flushHeaders();

    const [response] = await once(announced, 'response');
    expectRefusal((await json(response)).error.message, limit);
    announced.destroy();
  },
};
