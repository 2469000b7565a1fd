import { apply } from '../../kit/intake.ts';
import {
  answersOf,
  draftScorecard,
  heldInterview,
  hoursFromNow,
  interviewLink,
  interviewOf,
  schedule,
  submitScorecard,
} from '../../kit/interviews.ts';
import { openJob } from '../../kit/jobs.ts';
import { unique } from '../../kit/workspace.ts';

async function cast({ admin, department, person }) {
  const email = `${unique('candidate')}@example.test`;
  const { application } = await apply(admin, await openJob(admin, await department()), { email });
  return { admin, application, email, interviewer: await person('interviewer') };
}

async function booked(workspace, input, book = schedule) {
  const people = await cast(workspace);
  const interview = await book(people.admin, people.application, [people.interviewer], input);
  return { ...people, interview, interviewId: interview.id };
}

const held = (workspace) => booked(workspace, {}, heldInterview);

const on = (input) => async (workspace) => ({
  interviewId: (await booked(workspace)).interviewId,
  ...input,
});

const onOwn = (write, input) => async (workspace) => {
  const { interviewer, interview } = await held(workspace);
  return {
    as: interviewer,
    input: { scorecardId: (await write(interviewer, interview)).id, ...input },
  };
};

export const mutations = {
  async interviewSchedule(workspace) {
    const { application, interviewer } = await cast(workspace);
    return interviewOf(application, [interviewer]);
  },

  async interviewUpdate(workspace) {
    const { interviewId, interview } = await booked(workspace);
    return { interviewId, expectedVersion: interview.version, agenda: 'System design' };
  },

  interviewReschedule: on({ startsAt: hoursFromNow(72), timeZone: 'UTC' }),
  interviewCancel: on({ reason: 'The job is on hold' }),
  interviewSetStatus: on({ status: 'CONFIRMED' }),
  interviewInviteCandidate: on({}),

  async interviewAddParticipant(workspace) {
    const { interviewId } = await booked(workspace);
    return { interviewId, userId: (await workspace.person('interviewer')).id };
  },

  async interviewRemoveParticipant(workspace) {
    const { admin, interviewId } = await booked(workspace);
    const input = { interviewId, userId: (await workspace.person('interviewer')).id };
    await admin.mutate('interviewAddParticipant', input);
    return input;
  },

  async interviewRespond(workspace) {
    const { interviewer, interviewId } = await booked(workspace);
    return { as: interviewer, input: { interviewId, response: 'ACCEPTED' } };
  },

  async publicInterviewConfirm(workspace) {
    const { email, interview } = await booked(workspace, { inviteCandidate: true });
    const { token } = await interviewLink(workspace, email);
    return { as: workspace.stranger(), input: { token, startsAt: interview.startsAt } };
  },

  async publicInterviewPick(workspace) {
    const { email } = await booked(workspace, { startsAt: null, pickUntil: hoursFromNow(200) });
    const { token } = await interviewLink(workspace, email);

    const candidate = workspace.stranger();
    const text = 'query ($token: String!) { publicInterview(token: $token) { openSlots } }';
    const { openSlots } = await candidate.query(text, { token });
    return { as: candidate, input: { token, startsAt: openSlots.at(-1) } };
  },

  async scorecardCreate(workspace) {
    const { interviewer, interviewId } = await held(workspace);
    return { as: interviewer, input: { interviewId } };
  },

  scorecardUpdate: onOwn(draftScorecard, { expectedVersion: 1, answers: answersOf('NO') }),
  scorecardSubmit: onOwn(draftScorecard),
  scorecardRequestUnlock: onOwn(submitScorecard, { reason: 'I mixed up two answers' }),

  async scorecardUnlock(workspace) {
    return (await onOwn(submitScorecard, { reason: 'A clear slip' })(workspace)).input;
  },

  scorecardTemplateSave: () => ({ name: unique('Template'), criteria: [{ label: 'Design' }] }),
  scorecardSettingsUpdate: () => ({ hidesPeers: true, dueHours: 48 }),

  workingHoursSet: () => ({
    timeZone: 'Asia/Karachi',
    rules: [{ weekday: 1, localStartTime: '10:00', localEndTime: '16:00' }],
  }),
  slotSuggestionRequest: ({ admin }) => ({
    userIds: [admin.id],
    durationMinutes: 60,
    from: hoursFromNow(24),
    to: hoursFromNow(200),
  }),
  calendarFeedReset: () => ({ isOn: true }),
  busyFeedSet: () => ({ url: null }),
};
