import { expect, test } from '@jest/globals';
import { hiringDesk } from '../../../test/kit/hiring-desk.ts';
import { apply, uploadFile } from '../../../test/kit/intake.ts';
import { mailInOutbox } from '../../../test/kit/mail.ts';
import { HELLO } from '../../../test/kit/messages.ts';
import { sharedWorkspace, unique } from '../../../test/kit/workspace.ts';

test('a bulk send gives everyone the common file, and a candidate’s document to them alone', async () => {
  const workspace = await sharedWorkspace();
  const { recruiter, job } = await hiringDesk(workspace);
  const emails = [1, 2, 3].map(() => `${unique('bulk')}@example.test`);
  const people = [];
  for (const email of emails) people.push(await apply(recruiter, job, { email }));
  const [first, second, bystander] = people;

  const input = {
    name: 'Open day',
    applicationIds: [first.application.id, second.application.id],
    wording: { ...HELLO, body: 'Bring <b>boots</b>.' },
    uploadIds: [await uploadFile(recruiter, { filename: 'Путь.txt', content: 'Turn left' })],
  };
  const strangers = { ...input, documentIds: [bystander.intake.cv.id] };
  expect(await recruiter.refusal('messageSendBulk', strangers)).toEqual(['not_found']);

  await recruiter.mutate('messageSendBulk', { ...input, documentIds: [first.intake.cv.id] });
  const mails = [
    await mailInOutbox(workspace, emails[0]),
    await mailInOutbox(workspace, emails[1]),
  ];

  expect(mails.map(({ attachments }) => attachments.map(({ filename }) => filename))).toEqual([
    ['cv.txt', 'Путь.txt'],
    ['Путь.txt'],
  ]);
  expect(mails[0].text).toContain('Bring <b>boots</b>.');
  expect(mails[0].html).toContain('Bring &#60;b&#62;boots');
});
