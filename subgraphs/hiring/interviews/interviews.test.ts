import { beforeAll, expect, test } from '@jest/globals';
import { readApplication, reject } from '../../../test/kit/applications.ts';
import { hiringDesk } from '../../../test/kit/hiring-desk.ts';
import { apply } from '../../../test/kit/intake.ts';
import {
  heldInterview,
  hoursFromNow,
  interviewOf,
  readInterview,
  schedule,
} from '../../../test/kit/interviews.ts';
import { notified } from '../../../test/kit/notifications.ts';
import { sharedWorkspace } from '../../../test/kit/workspace.ts';

let workspace, department, recruiter, job;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  ({ department, recruiter, job } = await hiringDesk(workspace));
});

const applicant = async () => (await apply(recruiter, job)).application;
const interviewer = () => workspace.person('interviewer', { name: 'Ivo Interviewer' });

test('a seat on a panel gives access, and leaving it or a cancellation ends it', async () => {
  const [application, stays, leaves] = [
    await applicant(),
    await interviewer(),
    await interviewer(),
  ];
  expect(await stays.query('{ interviews { nodes { id } } }')).toEqual({ nodes: [] });

  const { id: interviewId } = await schedule(recruiter, application, [stays, leaves]);
  const seen = await readApplication(
    leaves,
    application,
    'candidate { displayName emails { id } }',
  );
  expect(Object.keys(seen.candidate)).toEqual(['displayName']);

  await recruiter.mutate('interviewRemoveParticipant', { interviewId, userId: leaves.id });
  expect(await readApplication(leaves, application, 'id')).toBeNull();
  expect(
    await recruiter.refusal('interviewRemoveParticipant', { interviewId, userId: stays.id }),
  ).toEqual(['required_interviewer_missing']);

  await recruiter.mutate('interviewCancel', { interviewId, reason: 'No longer needed' });
  expect(await readApplication(stays, application, 'id')).toBeNull();
});

test('an interviewer sees their own interviews alone, and nobody else gets their link', async () => {
  const [application, mine, other] = [await applicant(), await interviewer(), await interviewer()];
  const manager = await workspace.person('department_head', { department });
  const own = await schedule(recruiter, application, [mine]);
  const theirs = await schedule(recruiter, application, [other], { startsAt: hoursFromNow(72) });

  expect(await readApplication(mine, application, 'interviews { id round }')).toEqual({
    interviews: [{ id: own.id, round: 1 }],
  });
  expect(await readInterview(mine, theirs)).toBeNull();
  expect(await readInterview(mine, own, 'meetingUrl')).toEqual({
    meetingUrl: 'https://meet.example.test/room',
  });
  for (const person of [manager, recruiter, workspace.admin]) {
    expect(await readInterview(person, own, 'meetingUrl restrictedFields')).toEqual({
      restrictedFields: expect.arrayContaining(['meetingUrl']),
    });
  }
  expect(
    await manager.refusal('interviewRespond', { interviewId: own.id, response: 'ACCEPTED' }),
  ).toEqual(['permission_denied']);
});

test('nobody joins a panel out of their scope', async () => {
  const outsider = await workspace.person('recruiter', {
    department: await workspace.department(),
  });
  const application = await applicant();
  const { id: interviewId } = await schedule(recruiter, application, [await interviewer()]);

  expect(await outsider.refusal('interviewSchedule', interviewOf(application, [outsider]))).toEqual(
    ['not_found'],
  );
  expect(
    await outsider.refusal('interviewAddParticipant', { interviewId, userId: outsider.id }),
  ).toEqual(['not_found']);

  await recruiter.mutate('interviewAddParticipant', { interviewId, userId: outsider.id });
  expect(await outsider.refusal('interviewCancel', { interviewId, reason: 'x' })).toEqual([
    'permission_denied',
  ]);
});

test('of bookings of one person that race, exactly one wins', async () => {
  const [first, second] = [await interviewer(), await interviewer()];
  const applications = [await applicant(), await applicant(), await applicant(), await applicant()];

  const outcomes = await Promise.all(
    applications.map((application, index) =>
      recruiter.refusal(
        'interviewSchedule',
        interviewOf(application, index % 2 ? [first, second] : [second, first]),
      ),
    ),
  );
  expect(outcomes.flat()).toEqual(Array(3).fill('participant_double_booked'));
});

test('the database itself refuses a double booking', async () => {
  const person = await interviewer();
  const { startsAt } = await schedule(recruiter, await applicant(), [person]);
  const other = await schedule(recruiter, await applicant(), [await interviewer()], { startsAt });

  await expect(
    workspace.sql('update hiring.interview_participant set user_id = $1 where interview_id = $2', [
      person.id,
      other.id,
    ]),
  ).rejects.toThrow('participant_double_booked');
});

test('a clash names the other interview only to someone who may see it, and declining frees the time', async () => {
  const [person, elsewhere] = [await interviewer(), await hiringDesk(workspace)];
  const { id: interviewId } = await schedule(recruiter, await applicant(), [person]);
  const theirs = interviewOf((await apply(elsewhere.recruiter, elsewhere.job)).application, [
    person,
  ]);

  const clash = async (who, input) =>
    (await who.attempt('interviewSchedule', input)).userErrors[0].message;
  expect(await clash(recruiter, interviewOf(await applicant(), [person]))).toMatch(
    /^Ivo Interviewer has an interview for/,
  );
  expect(await clash(elsewhere.recruiter, theirs)).toMatch(
    /^Ivo Interviewer is busy for 60 minutes/,
  );

  await person.mutate('interviewRespond', { interviewId, response: 'DECLINED' });
  await notified(recruiter, 'interview_needs_attention');
  expect(await elsewhere.recruiter.refusal('interviewSchedule', theirs)).toEqual([]);
  expect(await person.refusal('interviewRespond', { interviewId, response: 'ACCEPTED' })).toEqual([
    'participant_double_booked',
  ]);
});

test('what cannot be scheduled is refused by name', async () => {
  const [application, person] = [await applicant(), await interviewer()];
  const refusal = (input, panel = [person]) =>
    recruiter.refusal('interviewSchedule', interviewOf(application, panel, input));

  for (const timeZone of ['PST', 'IST', '+05:00']) {
    expect(await refusal({ timeZone })).toEqual(['time_zone_invalid']);
  }
  expect(await refusal({ startsAt: hoursFromNow(-25) })).toEqual(['starts_in_past']);
  expect(await refusal({ startsAt: null })).toEqual(['required']);
  expect(await refusal({ meetingUrl: 'javascript:alert(1)' })).toEqual(['field_invalid']);
  expect(await refusal({}, [{ ...person, role: 'OBSERVER' }])).toEqual([
    'required_interviewer_missing',
  ]);
  expect(await refusal({}, [await workspace.person('executive')])).toEqual(['role_incompatible']);

  const interview = await schedule(recruiter, application, [person]);
  expect(await refusal({}, [await interviewer()])).toEqual(['candidate_double_booked']);

  await reject(recruiter, application);
  expect(await refusal()).toEqual(['application_terminal']);
  expect(await readInterview(recruiter, interview, 'status warnings')).toEqual({
    status: 'SCHEDULED',
    warnings: ['The application has ended, and this interview is still on.'],
  });
});

test('a wall time that comes twice is booked only once it is said which', async () => {
  const october = new Date(Date.UTC(new Date().getUTCFullYear() + 1, 9, 31));
  const day = `${october.getUTCFullYear()}-10-${31 - october.getUTCDay()}`;
  const [application, panel] = [await applicant(), [await interviewer()]];
  const wall = { startsAt: null, localStartWall: `${day}T02:30` };

  expect(
    await recruiter.refusal('interviewSchedule', interviewOf(application, panel, wall)),
  ).toEqual(['wall_time_ambiguous']);
  const { startsAt } = await schedule(recruiter, application, panel, {
    ...wall,
    occurrence: 'LATER',
  });
  expect(startsAt).toBe(`${day}T01:30:00.000Z`);
});

test('a move keeps the old slot, and asks the panel again', async () => {
  const person = await interviewer();
  const interview = await schedule(recruiter, await applicant(), [person]);
  const interviewId = interview.id;
  await person.mutate('interviewRespond', { interviewId, response: 'ACCEPTED' });

  const day = hoursFromNow(96).slice(0, 10);
  const move = { interviewId, localStartWall: `${day}T14:30`, timeZone: 'Asia/Karachi' };
  await recruiter.mutate('interviewReschedule', move);

  expect(
    await readInterview(
      person,
      interview,
      'localStartWall slots { startsAt } participants { response }',
    ),
  ).toEqual({
    localStartWall: `${day}T14:30`,
    slots: [{ startsAt: interview.startsAt }, { startsAt: `${day}T09:30:00.000Z` }],
    participants: [{ response: 'PENDING' }],
  });
  expect(await recruiter.refusal('interviewSetStatus', { interviewId, status: 'NO_SHOW' })).toEqual(
    ['status_transition_not_allowed'],
  );
});

test('a completed interview can be neither moved nor cancelled', async () => {
  const { id: interviewId } = await heldInterview(recruiter, await applicant(), [
    await interviewer(),
  ]);
  await recruiter.mutate('interviewSetStatus', { interviewId, status: 'COMPLETED' });

  const move = { interviewId, startsAt: hoursFromNow(5), timeZone: 'UTC' };
  expect(await recruiter.refusal('interviewReschedule', move)).toEqual(['interview_closed']);
  expect(await recruiter.refusal('interviewCancel', { interviewId, reason: 'x' })).toEqual([
    'interview_closed',
  ]);
});

test('why an interview was moved is withheld from its panel', async () => {
  const panellist = await interviewer();
  const interview = await schedule(recruiter, await applicant(), [panellist]);
  await recruiter.mutate('interviewReschedule', {
    interviewId: interview.id,
    startsAt: hoursFromNow(200),
    timeZone: 'UTC',
    reason: 'In hospital',
  });
  const lastSlot = async (person) =>
    (await readInterview(person, interview, 'slots { why: reason restrictedFields }')).slots[1];

  expect(await lastSlot(recruiter)).toEqual({ why: 'In hospital', restrictedFields: [] });
  expect(await lastSlot(panellist)).toEqual({ restrictedFields: ['reason'] });
});
