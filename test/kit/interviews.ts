import nodeIcal from 'node-ical';
import { tokenOf } from './client.ts';
import { mailInOutbox } from './mail.ts';

const HOUR = 3_600_000;

export const hoursFromNow = (hours) =>
  new Date(Math.round(Date.now() / 60_000) * 60_000 + hours * HOUR).toISOString();

/** The input of `interviewSchedule`: by default, an hour's video call in two days. */
export const interviewOf = (application, panel, input = {}) => ({
  applicationId: application.id,
  interviewTypeKey: 'technical',
  mode: 'VIDEO',
  meetingUrl: 'https://meet.example.test/room',
  startsAt: hoursFromNow(48),
  timeZone: 'Europe/Berlin',
  durationMinutes: 60,
  participants: panel.map(({ id, role, isRequired }) => ({ userId: id, role, isRequired })),
  ...input,
});

export const schedule = async (recruiter, application, panel, input) =>
  (
    await recruiter.mutate(
      'interviewSchedule',
      interviewOf(application, panel, input),
      'interview { id version startsAt }',
    )
  ).interview;

/** One that ended an hour ago, so that its scorecards can be submitted. */
export const heldInterview = (recruiter, application, panel, input) =>
  schedule(recruiter, application, panel, { startsAt: hoursFromNow(-2), ...input });

export const readInterview = (person, { id }, selection = 'id status') =>
  person.query(`query ($id: ID!) { interview(id: $id) { ${selection} } }`, { id });

/** Complete answers to the general template. */
export const answersOf = (overallRecommendation = 'YES', answers = {}) => ({
  overallRecommendation,
  criterionScores: ['craft', 'judgement', 'collaboration'].map((criterionKey) => ({
    criterionKey,
    score: 3,
  })),
  ...answers,
});

export const draftScorecard = async (person, interview, answers = answersOf()) =>
  (
    await person.mutate(
      'scorecardCreate',
      { interviewId: interview.id, answers },
      'scorecard { id version }',
    )
  ).scorecard;

export async function submitScorecard(person, interview, answers) {
  const { id } = await draftScorecard(person, interview, answers);
  return (await person.mutate('scorecardSubmit', { scorecardId: id }, 'scorecard { id version }'))
    .scorecard;
}

/** The link in the candidate's mail, and its token. */
export async function interviewLink(workspace, address, subject = /interview/i) {
  const mail = await mailInOutbox(workspace, address, subject);
  const [link] = mail.text.match(/http\S+\/interview#\S+/);
  return { mail, link, token: tokenOf(link) };
}

/** As node-ical reads them, which shares no code with what wrote them. */
export const eventsIn = (text) =>
  Object.values(nodeIcal.sync.parseICS(text)).filter(({ type }) => type === 'VEVENT');

export function invitationIn(mail) {
  const { content } = mail.attachments.find(({ mimeType }) => mimeType === 'text/calendar');
  const text = Buffer.from(content).toString();
  return { ...eventsIn(text)[0], method: text.match(/^METHOD:(\w+)/m)[1] };
}

/** Moves time: the interview was arranged three days ago, and starts in so many hours. */
export const moveInterview = ({ sql }, { id }, hours) =>
  sql(`
    set session_replication_role = replica;
    update hiring.interview_slot set created_at = now() - interval '3 days' where interview_id = '${id}';
    update hiring.interview set
      starts_at = date_trunc('minute', now()) + interval '${hours} hours',
      ends_at = date_trunc('minute', now()) + interval '${hours + 1} hours',
      local_start_wall = to_char(now() at time zone time_zone + interval '${hours} hours', 'YYYY-MM-DD"T"HH24:MI'),
      candidate_invited_at = candidate_invited_at - interval '3 days'
    where id = '${id}'`);

/** Asks for free times, and gives the job as it ends. */
export async function suggestSlots(person, search) {
  const { asyncJob } = await person.mutate('slotSuggestionRequest', search, 'asyncJob { id }');
  const text = 'subscription ($id: ID!) { asyncJobUpdated(id: $id) { id kind suggestedSlots } }';

  let last;
  for await (const { data } of person.subscribe(text, asyncJob)) last = data.asyncJobUpdated;
  return last;
}
