import { afterAll, beforeAll, expect, test } from '@jest/globals';
import pg from 'pg';
import { tokenOf } from '../../../test/kit/client.ts';
import { linkIn, startMailServer } from '../../../test/kit/mail.ts';
import { startRelay } from '../../../test/kit/relay.ts';
import {
  applicant,
  atRest,
  followLink,
  postedDesk,
  sendForm,
  submissionsFrom,
} from '../../../test/kit/submissions.ts';
import { eventually, ownWorkspace } from '../../../test/kit/workspace.ts';

let workspace, posting, smtp, nats, mail;

beforeAll(async () => {
  smtp = await startMailServer();
  nats = await startRelay(JSON.parse(process.env.TEST_SERVICES).natsUrl);
  mail = await startRelay(`smtp://${smtp.settings.host}:${smtp.settings.port}`);

  workspace = await ownWorkspace({ env: { NATS_URL: nats.url } });
  ({ posting } = await postedDesk(workspace));
  await workspace.admin.mutate('mailServerConfigure', { ...smtp.settings, port: mail.port });
});

afterAll(async () => {
  await workspace.stop();
  for (const relay of [nats, mail]) relay.cut();
  await smtp.stop();
});

const send = (form) => sendForm(workspace.stranger(), posting, form);
const mailsTo = ({ email }) => smtp.received.filter(({ recipients }) => recipients[0] === email);
const statusOf = async ({ email }) => (await submissionsFrom(workspace, email))[0]?.mail_status;

/** Moves time on for the jobs: their leases, their waits between attempts and the sweeper's. */
const hurry = () =>
  workspace.sql(`update platform.async_job set lease_until = now(), run_at = now(), announced_at = null
                 where status in ('QUEUED', 'RUNNING')`);

async function restart() {
  await hurry();
  await workspace.start();
}

/** Lets `work` run until it is about to write to the submissions, and kills the server there. */
async function killBeforeWriting(work) {
  const holder = new pg.Client(workspace.databaseUrl);
  await holder.connect();
  await holder.query('begin; lock talent.submission in share mode');

  const working = work().catch(() => 'cut off');
  const waiting = `select from pg_locks where not granted and relation = 'talent.submission'::regclass`;
  await eventually(async () => (await holder.query(waiting)).rowCount > 0);

  await workspace.stop('SIGKILL');
  await holder.end();
  return working;
}

test('killed after each step, every accepted submission is there exactly once', async () => {
  const form = applicant();
  const intakeCount = async () => (await workspace.sql('select from talent.intake')).length;

  // The file and the intake are written, and not committed: no thanks are given, and nothing is left.
  expect(await killBeforeWriting(() => send(form))).toBe('cut off');
  await restart();
  expect(await intakeCount()).toBe(0);

  // Committed and answered, and no job has begun.
  nats.cut();
  expect((await send(form)).received).toBe(true);
  await workspace.stop('SIGKILL');
  expect(mailsTo(form)).toHaveLength(0);
  await nats.restore();

  // The mail has left, and that is not yet recorded.
  await workspace.sql(`update platform.async_job set run_at = now() + interval '1 hour'`);
  await workspace.start();
  await killBeforeWriting(hurry);
  expect([mailsTo(form).length, await statusOf(form)]).toEqual([1, 'DUE']);
  await restart();
  await atRest(workspace);

  // SMTP cannot be asked whether it has a message, so it gets the same one again.
  const [first, again] = mailsTo(form);
  expect([again.messageId, again.text]).toEqual([first.messageId, first.text]);

  // Confirmed, and not yet admitted.
  nats.cut();
  const { submission } = await followLink(workspace.stranger(), tokenOf(linkIn(first)), 'confirm');
  expect(submission.confirmedAt).not.toBeNull();
  await workspace.stop('SIGKILL');
  await nats.restore();
  await restart();

  // An applicant who lost the answer sends the form again.
  expect((await send(form)).received).toBe(true);
  await atRest(workspace);

  expect(await intakeCount()).toBe(1);
  expect(mailsTo(form)).toHaveLength(2);
  expect(await workspace.sql('select from talent.application')).toHaveLength(1);
  expect(await workspace.sql('select from intelligence.score')).toHaveLength(1);
}, 240_000);

test('with NATS down, a submission is accepted and finishes later', async () => {
  const form = applicant();
  nats.cut();
  expect((await send(form)).received).toBe(true);
  expect(await statusOf(form)).toBe('DUE');

  await nats.restore();
  await atRest(workspace);
  expect(mailsTo(form)).toHaveLength(1);
  expect((await submissionsFrom(workspace, form.email))[0].state).toBe('PARSED');
});

test('with mail down, a submission is accepted, and refused connections use up none of its mails', async () => {
  const form = applicant();
  mail.cut();
  expect((await send(form)).received).toBe(true);

  const retries = `update platform.async_job set run_at = now()
    where kind = 'mail_application_link' and status = 'QUEUED' returning attempts`;
  await eventually(async () => (await workspace.sql(retries))[0]?.attempts > 5);

  await mail.restore();
  await eventually(async () => (await workspace.sql(retries), (await statusOf(form)) === 'SENT'));
  expect(mailsTo(form)).toHaveLength(1);
});

test('a mail that the server keeps putting off is tried five times', async () => {
  const form = applicant();
  smtp.isBusy = true;
  await send(form);

  const due = `update platform.async_job set run_at = now() where kind = 'mail_application_link' and status = 'QUEUED'`;
  await eventually(async () => (await workspace.sql(due), (await statusOf(form)) === 'NOT_SENT'));
  smtp.isBusy = false;

  expect(await submissionsFrom(workspace, form.email)).toMatchObject([
    { mail_failures: 5, mail_problem: expect.stringContaining('451') },
  ]);
});

test('a recipient who is refused for good holds up nobody, and shows as not sent', async () => {
  const [refused, next] = [applicant({ email: 'bounce@example.test' }), applicant()];
  for (const form of [refused, next]) await send(form);
  await atRest(workspace);

  expect([await statusOf(refused), await statusOf(next)]).toEqual(['NOT_SENT', 'SENT']);
});

test('the same form is mailed again if its mail was given up on, and only then', async () => {
  const form = applicant();
  mail.cut();
  await send(form);

  const lastAttempt = `update platform.async_job set run_at = now(), attempts = greatest(attempts, 35)
    where kind = 'mail_application_link' and status = 'QUEUED'`;
  await eventually(
    async () => (await workspace.sql(lastAttempt), (await statusOf(form)) === 'NOT_SENT'),
  );
  await mail.restore();

  for (let sent = 0; sent < 2; sent++) {
    await send(form);
    await atRest(workspace);
    expect([await statusOf(form), mailsTo(form).length]).toEqual(['SENT', 1]);
  }
});
