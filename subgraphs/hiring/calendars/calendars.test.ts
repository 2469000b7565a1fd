import { once } from 'node:events';
import { createServer } from 'node:http';
import { afterAll, beforeAll, expect, test } from '@jest/globals';
import { jobEnd, runRoutines } from '../../../test/kit/async-jobs.ts';
import { hiringDesk } from '../../../test/kit/hiring-desk.ts';
import { apply } from '../../../test/kit/intake.ts';
import {
  eventsIn,
  hoursFromNow,
  invitationIn,
  schedule,
  suggestSlots,
} from '../../../test/kit/interviews.ts';
import { startMailServer } from '../../../test/kit/mail.ts';
import { eventually, ownWorkspace } from '../../../test/kit/workspace.ts';
import { calendarWith } from './fixtures/feeds.ts';

const DAY = hoursFromNow(96).slice(0, 10);
const at = (clock) => `${DAY}T${clock}:00.000Z`;
const stamp = (clock) => at(clock).replaceAll(/[-:]|\.000/g, '');

let workspace, recruiter, job, smtp, allowed, closed;

async function startFeedServer() {
  const server = createServer(({ url }, response) => {
    if (url === '/moved') return response.writeHead(302, { location: '/busy.ics' }).end();
    if (url === '/inward')
      return response.writeHead(302, { location: `https://${closed.host}/busy.ics` }).end();
    if (url === '/changing') return response.end(feed.changing);
    if (url === '/page') return response.end('<html>Sign in</html>');
    return response.end(
      calendarWith(`SUMMARY:Dentist\nDTSTART:${stamp('10:00')}\nDTEND:${stamp('11:00')}`),
    );
  });
  server.on('connection', () => (feed.connections += 1));
  await once(server.listen(0, '127.0.0.1'), 'listening');

  const { port } = server.address();
  const feed = { server, port, host: `127.0.0.1:${port}`, connections: 0 };
  return feed;
}

beforeAll(async () => {
  [allowed, closed, smtp] = await Promise.all([
    startFeedServer(),
    startFeedServer(),
    startMailServer(),
  ]);
  workspace = await ownWorkspace({ env: { TALENTFLOW_WEBHOOK_HOSTS: allowed.host } });
  await smtp.serve(workspace);
  ({ recruiter, job } = await hiringDesk(workspace));
});

afterAll(async () => {
  await workspace.stop();
  await smtp.stop();
  for (const { server } of [allowed, closed]) server.close();
});

const applicant = async (cv) => (await apply(recruiter, job, cv)).application;

async function connect(person, url) {
  await jobEnd(person, (await person.mutate('busyFeedSet', { url }, 'asyncJob { id }')).asyncJob);
  return (await person.query('{ calendarConnection { busyProblem } }')).busyProblem;
}

test('an invitation keeps its UID and raises its SEQUENCE through a move and a cancellation', async () => {
  const person = await workspace.person('interviewer', { name: 'Zoë "Z" O’Neil; PhD' });
  const agenda = 'One; two, three\nEND:VEVENT';
  const interview = await schedule(recruiter, await applicant(), [person], { agenda });
  const interviewId = interview.id;
  const sent = async (subject) => invitationIn(await smtp.mailTo(person.email, subject));

  const first = await sent(/^Invitation/);
  await recruiter.mutate('interviewReschedule', {
    interviewId,
    startsAt: at('13:00'),
    timeZone: 'UTC',
  });
  const second = await sent(/^Updated/);
  await recruiter.mutate('interviewCancel', { interviewId, reason: 'Not needed' });
  const third = await sent(/^Cancelled/);

  expect(first.description).toContain(agenda);
  expect(first.attendee.val.toLowerCase()).toBe(`mailto:${person.email}`);
  expect(
    [first, second, third].map(({ uid, method, sequence, start }) => [
      uid,
      method,
      Number(sequence),
      start.toISOString(),
    ]),
  ).toEqual([
    [first.uid, 'REQUEST', 1, interview.startsAt],
    [first.uid, 'REQUEST', 2, at('13:00')],
    [first.uid, 'CANCEL', 3, at('13:00')],
  ]);
});

test('whoever leaves a panel gets a cancellation, and those who stay get nothing', async () => {
  const [stays, leaves] = [
    await workspace.person('interviewer'),
    await workspace.person('interviewer'),
  ];
  const { id: interviewId } = await schedule(recruiter, await applicant(), [stays, leaves]);
  for (const { email } of [stays, leaves]) await smtp.mailTo(email, /^Invitation:/);

  await recruiter.mutate('interviewRemoveParticipant', { interviewId, userId: leaves.id });
  expect(invitationIn(await smtp.mailTo(leaves.email, /^Cancelled/)).status).toBe('CANCELLED');
  expect(
    smtp.received.filter(
      (mail) => mail.recipients.includes(stays.email) && mail.attachments.length > 0,
    ),
  ).toHaveLength(1);
});

test('a feed holds its owner’s interviews, until its address is replaced', async () => {
  const person = await workspace.person('interviewer');
  const { startsAt } = await schedule(recruiter, await applicant(), [person]);
  await person.mutate('calendarFeedReset', { isOn: true });
  const { feedUrl } = await person.query('{ calendarConnection { feedUrl } }');
  const fetchFeed = () => workspace.stranger().request(new URL(feedUrl).pathname);

  const events = eventsIn(await (await fetchFeed()).text());
  expect(events.map(({ start }) => start.toISOString())).toEqual([startsAt]);

  await person.mutate('calendarFeedReset', { isOn: true });
  expect((await fetchFeed()).status).toBe(404);
});

test('slots keep to working hours, and clear of interviews and of a person’s own calendar', async () => {
  const person = await workspace.person('interviewer');
  const rules = [1, 2, 3, 4, 5, 6, 7].map((weekday) => ({
    weekday,
    localStartTime: '14:00',
    localEndTime: '18:30',
  }));
  await person.mutate('workingHoursSet', { timeZone: 'Asia/Karachi', rules });
  expect(
    await recruiter.refusal('workingHoursSet', { userId: person.id, timeZone: 'UTC', rules }),
  ).toEqual(['permission_denied']);

  expect(await connect(person, `http://${allowed.host}/moved`)).toBeNull();
  await schedule(recruiter, await applicant(), [person], { startsAt: at('12:30') });

  const args = `userIds: ["${person.id}"], from: "${at('00:00')}", to: "${at('23:00')}"`;
  const search = { userIds: [person.id], from: at('00:00'), to: at('23:00'), durationMinutes: 60 };
  expect(await suggestSlots(recruiter, search)).toMatchObject({
    kind: 'slot_suggestion',
    suggestedSlots: [at('09:00'), at('11:00'), at('11:30')],
  });
  expect(
    await recruiter.query(`{ interviewerAvailability(${args}) { busy { startsAt } } }`),
  ).toEqual([{ busy: [{ startsAt: at('10:00') }, { startsAt: at('12:30') }] }]);
});

test('slots are given to whoever asked for them alone, and a bad search is refused at once', async () => {
  const search = {
    userIds: [recruiter.id],
    from: hoursFromNow(-200),
    to: hoursFromNow(-30),
    durationMinutes: 60,
  };
  const past = await suggestSlots(recruiter, search);
  const text = 'query ($id: ID!) { asyncJob(id: $id) { status suggestedSlots } }';

  expect(past.suggestedSlots).toEqual([]);
  expect(await workspace.admin.query(text, past)).toEqual({
    status: 'SUCCEEDED',
    suggestedSlots: null,
  });

  const refusal = (changes, person = recruiter) =>
    person.refusal('slotSuggestionRequest', { ...search, ...changes });
  expect(await refusal({ userIds: [], durationMinutes: 1, to: hoursFromNow(2000) })).toEqual([
    'required',
    'out_of_range',
    'window_out_of_range',
  ]);

  const outsider = await workspace.person('recruiter', {
    department: await workspace.department(),
  });
  expect(await refusal({ applicationId: (await applicant()).id }, outsider)).toEqual(['not_found']);
});

test('a busy feed on this machine is refused: by address, by name and by redirect', async () => {
  const person = await workspace.person('interviewer');

  expect(await person.refusal('busyFeedSet', { url: `webcal://${closed.host}/busy.ics` })).toEqual([
    'destination_not_allowed',
  ]);
  expect(await connect(person, `https://localhost:${closed.port}/busy.ics`)).toMatch(
    /private network/,
  );
  expect(await connect(person, `http://${allowed.host}/inward`)).toMatch(/private network/);
  expect(closed.connections).toBe(0);
});

test('an address that gives no calendar says so', async () => {
  expect(
    await connect(await workspace.person('interviewer'), `http://${allowed.host}/page`),
  ).toMatch(/no calendar/);
});

test('busy times are read again after 15 minutes, and a failed reading keeps the last one', async () => {
  const [stale, fresh] = await Promise.all([1, 2].map(() => workspace.person('interviewer')));
  const busyAt = (clock) => calendarWith(`DTSTART:${stamp(clock)}\nDTEND:${stamp('18:00')}`);

  async function busyFrom({ id }) {
    const args = `userIds: ["${id}"], from: "${at('00:00')}", to: "${at('23:00')}"`;
    const [{ busy }] = await recruiter.query(
      `{ interviewerAvailability(${args}) { busy { startsAt } } }`,
    );
    return busy[0].startsAt;
  }

  async function sixteenMinutesLater(text) {
    allowed.changing = text;
    await workspace.sql(
      `update hiring.calendar_connection set busy_tried_at = now() - interval '16 minutes' where user_id = $1`,
      [stale.id],
    );
    await runRoutines(workspace);
  }

  allowed.changing = busyAt('10:00');
  for (const person of [stale, fresh]) await connect(person, `http://${allowed.host}/changing`);

  await sixteenMinutesLater(busyAt('15:00'));
  await eventually(async () => (await busyFrom(stale)) === at('15:00'));
  expect(await busyFrom(fresh)).toBe(at('10:00'));

  await sixteenMinutesLater('<html>Sign in</html>');
  await eventually(
    async () => (await stale.query('{ calendarConnection { busyProblem } }')).busyProblem,
  );
  expect(await busyFrom(stale)).toBe(at('15:00'));
}, 180_000);
