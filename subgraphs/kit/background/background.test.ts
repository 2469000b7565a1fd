import { afterAll, afterEach, beforeAll, expect, jest, test } from '@jest/globals';
import { connect } from 'nats';
import { eventually, ownWorkspace } from '../../../test/kit/workspace.ts';
import { sql } from '../database/sql.ts';
import { refuse } from '../errors.ts';
import { openWorkshop } from './fixtures/workshop.ts';

let workspace, workshop;

beforeAll(async () => {
  workspace = await ownWorkspace();
  await workspace.sql('create table public.done (attempt integer)');
});
afterEach(() => workshop.close());
afterAll(() => workspace.stop());

const fail = () => Promise.reject(new Error('A secret of the database'));

async function running(definition) {
  workshop = await openWorkshop(workspace, definition);
  workshop.start();
}

const rowWhen = (id, condition) =>
  eventually(
    async () =>
      (
        await workspace.sql(`select * from platform.async_job where id = $1 and ${condition}`, [id])
      )[0],
  );

const finished = (id) => rowWhen(id, 'finished_at is not null');

test('a failed attempt is retried after a wait that doubles, and then is a dead letter', async () => {
  const starts = [];
  const onGiveUp = jest.fn(async () => {});
  await running({ maxAttempts: 3, onGiveUp, run: () => (starts.push(Date.now()), fail()) });

  expect(await finished(await workshop.submit())).toMatchObject({
    status: 'DEAD_LETTER',
    attempts: 3,
    error: {
      type: 'server_error',
      code: 'server_error',
      message: 'Something went wrong on our side.',
    },
  });
  expect(starts[1] - starts[0]).toBeGreaterThanOrEqual(1000);
  expect(starts[2] - starts[1]).toBeGreaterThanOrEqual(2000);
  expect(onGiveUp).toHaveBeenCalledTimes(1);
});

test('a job that succeeds has done all of its work, whatever it reported last', async () => {
  await running({ run: (_, __, attempt) => attempt.progress(1000, 1114) });

  expect((await finished(await workshop.submit())).progress).toEqual({ done: 1114, total: 1114 });
});

test('a refusal is not retried', async () => {
  const onGiveUp = jest.fn(async () => {});
  await running({ onGiveUp, run: async () => refuse('too_big', 'It is too big.') });

  expect(await finished(await workshop.submit())).toMatchObject({ status: 'FAILED', attempts: 1 });
  expect(onGiveUp).toHaveBeenCalledTimes(1);
});

test('a job ends even if its onGiveUp fails, and that is tried again', async () => {
  const onGiveUp = jest.fn(async () => {}).mockImplementationOnce(fail);
  await running({ maxAttempts: 1, onGiveUp, run: fail });

  await rowWhen(await workshop.submit(), `status = 'DEAD_LETTER' and not is_give_up_due`);
  expect(onGiveUp).toHaveBeenCalledTimes(2);
});

test('a job whose lease ran out is taken over, and the stalled attempt changes nothing', async () => {
  let wake;
  let attempts = 0;
  await running({
    async run({ db }) {
      const attempt = ++attempts;
      await db.query(sql`insert into public.done values (${attempt})`);
      if (attempt === 1) await new Promise((resolve) => (wake = resolve));
    },
  });

  const id = await workshop.submit();
  await eventually(() => wake);
  await eventually(async () => {
    await workspace.sql(
      `update platform.async_job set lease_until = now() where id = $1 and attempts = 1`,
      [id],
    );
    return attempts === 2;
  });
  await finished(id);
  wake();
  await workshop.close();

  expect(await finished(id)).toMatchObject({ status: 'SUCCEEDED', attempts: 2 });
  expect(await workspace.sql('select * from public.done')).toEqual([{ attempt: 2 }]);
});

test('deleting the NATS stream loses nothing', async () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const run = jest.fn(() => held);
  await running({ run });

  const nats = await connect({ ...credentialsOf(workspace.environment.NATS_URL) });
  const { streams } = await nats.jetstreamManager();
  const messages = async () =>
    (await streams.info(workshop.stream).catch(() => null))?.state.messages;
  await eventually(async () => (await messages()) === 0);

  const ids = await Promise.all(Array.from({ length: 8 }, () => workshop.submit()));
  await eventually(async () => (await messages()) > 0);
  await streams.delete(workshop.stream);
  await nats.close();
  release();

  for (const id of ids) expect(await finished(id)).toMatchObject({ status: 'SUCCEEDED' });
  expect(run).toHaveBeenCalledTimes(8);
});

test('a cancelled job never runs but reaches onGiveUp, and runs once it is retried', async () => {
  const [run, onGiveUp] = [jest.fn(async () => {}), jest.fn(async () => {})];
  workshop = await openWorkshop(workspace, { run, onGiveUp });
  const asyncJobId = await workshop.submit();

  await workspace.admin.mutate('asyncJobCancel', { asyncJobId });
  workshop.start();
  await rowWhen(asyncJobId, `status = 'CANCELLED' and not is_give_up_due`);
  expect([run.mock.calls.length, onGiveUp.mock.calls.length]).toEqual([0, 1]);

  await workspace.admin.mutate('asyncJobRetry', { asyncJobId });
  expect(await finished(asyncJobId)).toMatchObject({ status: 'SUCCEEDED' });
});

test('a routine that outlasts its interval is not begun by another process', async () => {
  let release;
  const held = new Promise((resolve) => (release = resolve));
  const run = jest.fn(() => held);
  const routines = [{ name: 'slow', everySeconds: 0.05, run }];
  workshop = await openWorkshop(workspace, { run: async () => {} });
  workshop.start(routines);
  workshop.start(routines);

  const overdue = `select from platform.routine where name = 'slow' and due_at < now() - interval '0.5 s'`;
  try {
    await eventually(async () => (await workspace.sql(overdue)).length > 0);
    expect(run).toHaveBeenCalledTimes(1);
  } finally {
    release();
  }
  await eventually(() => run.mock.calls.length > 1);
});

test('a stream ends with its session', async () => {
  const person = await workspace.person('recruiter');
  workshop = await openWorkshop(workspace, { run: async () => {} });
  const stream = person.subscribe(
    'subscription ($id: ID!) { asyncJobUpdated(id: $id) { status } }',
    {
      id: await workshop.submit({ by: person }),
    },
  );
  expect((await stream.next()).value.data).toEqual({ asyncJobUpdated: { status: 'QUEUED' } });

  await person.post('/auth/logout', {});

  expect((await stream.next()).value.errors[0].extensions.code).toBe('unauthenticated');
  expect((await stream.next()).done).toBe(true);
});

function credentialsOf(url) {
  const { host, username, password } = new URL(url);
  return { servers: host, user: decodeURIComponent(username), pass: decodeURIComponent(password) };
}
