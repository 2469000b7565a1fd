import { once } from 'node:events';
import { createServer } from 'node:http';
import { calendarWith } from '../../../subgraphs/hiring/calendars/fixtures/feeds.ts';
import { daysFromNow } from '../../kit/assignments.ts';
import { finished } from '../../kit/intake.ts';
import {
  answersOf,
  hoursFromNow,
  interviewOf,
  schedule,
  submitScorecard,
} from '../../kit/interviews.ts';
import { createTask } from '../../kit/tasks.ts';
import { ids, list, text, within } from '../fixtures/values.ts';
import { heldBy, lowered, mutating, past, querying, refusalOf, upTo } from '../kinds.ts';

const scheduling = (inputOf) =>
  mutating('interviewSchedule', ({ application, colleague }, amount) =>
    interviewOf(application, [colleague], inputOf(amount)),
  );

const interviewIn = ({ admin, application, colleague }, hours) =>
  schedule(admin, application, [colleague], { startsAt: hoursFromNow(hours) });

const calendarOf = (part, days = 7) =>
  `{ calendar(from: "${daysFromNow(0)}", to: "${within(days)}", scope: TEAM) { ${part} { id } } }`;

/** Adds so many to the coming days, and looks at them. */
const filling = (part, add) => async (world, count) => {
  for (let day = 1; day <= count; day++) await add(world, 24 * day);
  return querying(() => calendarOf(part))(world);
};

const feeding =
  (feedOf) =>
  async ({ admin }, amount) => {
    const server = createServer((_, response) => response.end(feedOf(amount)));
    await once(server.listen(0, '127.0.0.1').unref(), 'listening');

    const url = `http://127.0.0.1:${server.address().port}/busy.ics`;
    await finished(admin, (await admin.mutate('busyFeedSet', { url }, 'asyncJob { id }')).asyncJob);
    const { busyProblem } = await admin.query('{ calendarConnection { busyProblem } }');

    await admin.mutate('busyFeedSet', { url: null });
    server.close();
    return busyProblem;
  };

const series = (start, rule) =>
  calendarWith(`DTSTART:${start.replaceAll(/[-:]|\.\d+/g, '')}\nDURATION:PT1M\nRRULE:${rule}`);

export const INTERVIEWS = {
  panelSize: past(
    scheduling((count) => ({ participants: ids(count).map((userId) => ({ userId })) })),
  ),
  interviewMinutes: upTo(
    scheduling((durationMinutes) => ({ durationMinutes, startsAt: daysFromNow(100) })),
  ),
  interviewAheadDays: upTo(
    scheduling((days) => ({ startsAt: within(days) })),
    /two years/,
  ),
  agendaCharacters: upTo(
    scheduling((length) => ({ agenda: text(length), startsAt: daysFromNow(200) })),
  ),
  workingPeriods: upTo(
    mutating('workingHoursSet', (_, count) => ({
      timeZone: 'Europe/Berlin',
      rules: list(count, () => ({ weekday: 1, localStartTime: '09:00', localEndTime: '10:00' })),
    })),
  ),

  calendarWindowDays: upTo(querying((_, days) => calendarOf('interviews', days))),
  calendarInterviews: lowered(1, past(filling('interviews', interviewIn))),
  calendarTasks: lowered(
    1,
    past(filling('tasks', ({ admin }, hours) => createTask(admin, { dueAt: hoursFromNow(hours) }))),
  ),
  stuckTasks: heldBy('subgraphs/hiring/worklist/rules/rules.test.ts', 'ten stuck tasks at a time'),
  candidateMoves: heldBy(
    'subgraphs/hiring/interviews/candidate/candidate.test.ts',
    'can move it three times',
  ),

  busyFeedBytes: past(feeding((bytes) => Buffer.alloc(bytes, 'a'))),
  busyFeedSeconds: lowered(1, past(feeding(() => series('1970-01-01T00:00:00Z', 'FREQ=SECONDLY')))),
  busyFeedPeriods: lowered(
    5,
    upTo(feeding((count) => series(daysFromNow(1), `FREQ=HOURLY;COUNT=${count}`))),
  ),

  scorecardCriteria: upTo(
    mutating('scorecardTemplateSave', (_, count) => ({
      name: 'Thorough',
      criteria: list(count, (index) => ({ label: `Skill ${index}` })),
    })),
  ),
  scorecardTextCharacters: past(async (world, length) =>
    refusalOf(world.colleague, 'scorecardCreate', {
      interviewId: (await interviewIn(world, -2)).id,
      answers: answersOf('YES', { strengths: text(length) }),
    }),
  ),
  scorecardUnlockHours: past(
    mutating('scorecardUnlock', async (world, hours) => {
      const { id } = await submitScorecard(world.colleague, await interviewIn(world, -4));
      return { scorecardId: id, reason: 'A clear slip', hours };
    }),
  ),
};
