import { beforeAll, expect, test } from '@jest/globals';
import { changeOf, readApplication, savePipeline } from '../../../test/kit/applications.ts';
import { packageOf } from '../../../test/kit/erasure.ts';
import { hiringDesk } from '../../../test/kit/hiring-desk.ts';
import { apply } from '../../../test/kit/intake.ts';
import {
  answersOf,
  draftScorecard,
  heldInterview,
  hoursFromNow,
  readInterview,
  schedule,
  submitScorecard,
} from '../../../test/kit/interviews.ts';
import { notificationsOf, notified } from '../../../test/kit/notifications.ts';
import { createRole, giveRole } from '../../../test/kit/roles.ts';
import { sharedWorkspace, unique } from '../../../test/kit/workspace.ts';

let workspace, recruiter, job;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  ({ recruiter, job } = await hiringDesk(workspace));
});

async function panelOf(...roles) {
  const { application } = await apply(recruiter, job);
  const panel = [];
  for (const role of roles) panel.push(await workspace.person(role));
  return { application, panel, interview: await heldInterview(recruiter, application, panel) };
}

const read = (person, { id }, selection = 'answers { overallRecommendation }') =>
  person.query(`query ($id: ID!) { scorecard(id: $id) { ${selection} } }`, { id });

const verdicts = async (person, interview) =>
  (
    await readInterview(person, interview, 'scorecards { answers { overallRecommendation } }')
  ).scorecards.map(({ answers }) => answers.overallRecommendation);

const summary = async (person, application) =>
  (
    await readApplication(
      person,
      application,
      'feedbackSummary { awaitsViewer recommendations { recommendation count } }',
    )
  ).feedbackSummary;

test('no panellist, not even an administrator, sees a verdict before giving their own', async () => {
  const { application, interview, panel } = await panelOf('interviewer', 'interviewer', 'admin');
  const [first, second, admin] = panel;
  const card = await submitScorecard(
    first,
    interview,
    answersOf('STRONG_NO', { concerns: 'Marker' }),
  );

  for (const person of [second, admin]) {
    expect(await verdicts(person, interview)).toEqual([]);
    expect(await read(person, card)).toBeNull();
  }
  expect(await summary(admin, application)).toEqual({ awaitsViewer: true, recommendations: null });
  expect(await admin.refusal('scorecardUnlock', { scorecardId: card.id, reason: 'x' })).toEqual([
    'not_found',
  ]);

  const timeline = await admin.query(
    `{ timeline(applicationId: "${application.id}") { nodes { title detail } } }`,
  );
  expect(timeline.nodes[0]).toEqual({
    title: 'Scorecard submitted: Technical, round 1',
    detail: null,
  });

  const log = await workspace.sql(
    `select facts, reason from compliance.audit_event join compliance.audit_detail on event_id = id
     where application_id = $1 and entity_type like 'scorecard%'`,
    [application.id],
  );
  expect(log.length).toBeGreaterThan(1);
  expect(JSON.stringify(log)).not.toMatch(/STRONG_NO|Marker|concerns|score"/);

  await submitScorecard(second, interview, answersOf('YES'));
  expect(await verdicts(second, interview)).toEqual(['STRONG_NO', 'YES']);
  expect(await verdicts(recruiter, interview)).toEqual(['STRONG_NO', 'YES']);
  expect((await summary(recruiter, application)).recommendations).toContainEqual({
    recommendation: 'STRONG_NO',
    count: 1,
  });
});

test('a subject-access package is no way to the verdicts before one’s own', async () => {
  const { application, interview, panel } = await panelOf('interviewer', 'admin');
  const [interviewer, admin] = panel;
  await submitScorecard(interviewer, interview);

  const { candidate } = await readApplication(admin, application, 'candidate { id }');
  const made = await packageOf(admin, candidate);
  const download = () => admin.refusal('subjectAccessPackageDownload', made);
  expect(await download()).toEqual(['own_scorecard_awaited']);

  await submitScorecard(admin, interview);
  expect(await download()).toEqual([]);
});

test('a later round hides the earlier verdicts, and stepping off a panel to read them is for good', async () => {
  const { application, interview, panel } = await panelOf('interviewer', 'hr_admin');
  const [interviewer, manager] = panel;
  const later = await workspace.person('hr_admin');
  await submitScorecard(interviewer, interview);
  await schedule(recruiter, application, [later]);
  expect(await verdicts(later, interview)).toEqual([]);

  const seat = { interviewId: interview.id, userId: manager.id };
  await manager.mutate('interviewRemoveParticipant', seat);
  expect(await verdicts(manager, interview)).toEqual(['YES']);
  expect(await manager.refusal('interviewAddParticipant', seat)).toEqual([
    'feedback_already_given',
  ]);
});

test('a draft is its author’s alone, and only the panel writes one', async () => {
  const { interview, panel } = await panelOf('interviewer');
  const draft = await draftScorecard(panel[0], interview);
  const interviewId = interview.id;

  expect(await read(workspace.admin, draft)).toBeNull();
  expect(await verdicts(recruiter, interview)).toEqual([]);
  expect(await recruiter.refusal('scorecardCreate', { interviewId })).toEqual([
    'permission_denied',
  ]);
  expect(await panel[0].refusal('scorecardCreate', { interviewId })).toEqual(['scorecard_exists']);
});

test('a scorecard is submitted whole, within its scales, and once the interview has begun', async () => {
  const { application, interview, panel } = await panelOf('interviewer');
  const [author] = panel;
  const { id: scorecardId } = await draftScorecard(author, interview, null);
  const update = (criterionKey, score) =>
    author.refusal('scorecardUpdate', {
      scorecardId,
      expectedVersion: 1,
      answers: { criterionScores: [{ criterionKey, score }] },
    });

  expect(await update('craft', 5)).toEqual(['out_of_range']);
  expect(await update('charm', 2)).toEqual(['unknown_criterion']);
  expect(await update('craft', 4)).toEqual([]);
  expect(await update('craft', 3)).toEqual(['stale_resource']);
  expect(await author.refusal('scorecardSubmit', { scorecardId })).toEqual(
    Array(3).fill('required_criteria_missing'),
  );

  const early = await draftScorecard(author, await schedule(recruiter, application, panel));
  expect(await author.refusal('scorecardSubmit', { scorecardId: early.id })).toEqual([
    'interview_not_started',
  ]);
});

test('an amendment takes a colleague’s unlock, shows only once submitted, and keeps the original', async () => {
  const { interview, panel } = await panelOf('hr_admin');
  const [author] = panel;
  const card = await submitScorecard(author, interview, answersOf('NO'));
  const unlock = { scorecardId: card.id, reason: 'Mixed up two candidates' };
  const amend = async (verdict) =>
    author.refusal('scorecardUpdate', {
      scorecardId: card.id,
      expectedVersion: (await read(author, card, 'version')).version,
      answers: answersOf(verdict),
    });

  expect(await amend('YES')).toEqual(['scorecard_locked']);
  expect(await author.refusal('scorecardUnlock', unlock)).toEqual(['permission_denied']);

  await author.mutate('scorecardRequestUnlock', unlock);
  await workspace.admin.mutate('scorecardUnlock', unlock);
  const { nodes: risky } = await workspace.admin.query(`{
    auditEvents(filter: { entityId: "${card.id}", isHighRisk: true }) {
      nodes { sentence isHighRisk detail { reason } } } }`);
  expect(risky).toEqual([
    {
      sentence: expect.stringContaining('unlocked a scorecard for APP-'),
      isHighRisk: true,
      detail: { reason: unlock.reason },
    },
  ]);
  expect(await amend('YES')).toEqual([]);
  expect(await verdicts(recruiter, interview)).toEqual(['NO']);

  await author.mutate('scorecardSubmit', { scorecardId: card.id });
  expect(
    await read(recruiter, card, 'editCount isLocked earlierAnswers { overallRecommendation }'),
  ).toEqual({
    editCount: 1,
    isLocked: true,
    earlierAnswers: [{ overallRecommendation: 'NO' }],
  });

  await workspace.admin.mutate('scorecardUnlock', unlock);
  await amend('STRONG_YES');
  await workspace.sql('update hiring.scorecard set unlock_expires_at = now() where id = $1', [
    card.id,
  ]);
  expect(await amend('NO')).toEqual(['scorecard_locked']);
  expect(await verdicts(author, interview)).toEqual(['YES']);
});

test('reading a colleague’s scorecard is audited, and reading one’s own is not', async () => {
  const { interview, panel } = await panelOf('interviewer');
  const card = await submitScorecard(panel[0], interview);
  for (const person of [panel[0], recruiter]) await verdicts(person, interview);

  expect(
    await workspace.sql(
      `select actor_user_id from compliance.audit_event where action = 'scorecard.viewed' and entity_id = $1`,
      [card.id],
    ),
  ).toEqual([{ actor_user_id: recruiter.id }]);
});

test('a reminder comes when the interview is over, and goes once the scorecard is in', async () => {
  const { interview, panel } = await panelOf('interviewer');
  const [author] = panel;
  const pending = () => author.query('{ myPendingScorecards { interview { id } } }');

  await recruiter.mutate('interviewSetStatus', { interviewId: interview.id, status: 'COMPLETED' });
  expect((await notified(author, 'scorecard_due')).link).toBe(`/interviews/${interview.id}`);
  expect(await pending()).toEqual([{ interview: { id: interview.id } }]);

  await submitScorecard(author, interview);
  expect([await pending(), await notificationsOf(author, 'scorecard_due')]).toEqual([[], []]);
});

test('an interview keeps the template version that it was given', async () => {
  const name = unique('Template');
  const save = async (label, templateId) =>
    (
      await workspace.admin.mutate(
        'scorecardTemplateSave',
        { templateId, name, criteria: [{ label }] },
        'template { id versions { id } }',
      )
    ).template;

  const { id, versions } = await save('Design');
  const { application } = await apply(recruiter, job);
  const interview = await schedule(recruiter, application, [recruiter], {
    scorecardTemplateVersionId: versions[0].id,
    startsAt: hoursFromNow(100),
  });

  expect((await save('Taste', id)).versions).toHaveLength(2);
  expect(
    await readInterview(recruiter, interview, 'scorecardTemplateVersion { criteria { label } }'),
  ).toEqual({
    scorecardTemplateVersion: { criteria: [{ label: 'Design' }] },
  });
});

test('a move that needs scorecards waits for each required one', async () => {
  const { application, interview, panel } = await panelOf('interviewer', 'interviewer');
  const rules = [{ toStageKey: 'offer', requiresScorecard: true }];
  await savePipeline(workspace.admin, job, ['applied', 'interview', 'offer', 'hired'], { rules });
  const move = async () =>
    recruiter.refusal(
      'applicationMoveStage',
      await changeOf(recruiter, application, { toStageKey: 'offer' }),
    );

  for (const person of panel) {
    expect(await move()).toEqual(['stage_transition_not_allowed']);
    await submitScorecard(person, interview);
  }
  expect(await move()).toEqual([]);
});

test('why its author asks to amend it is withheld from readers who may not unlock it', async () => {
  const { interview, panel } = await panelOf('interviewer');
  const [author] = panel;
  const card = await submitScorecard(author, interview);
  await author.mutate('scorecardRequestUnlock', { scorecardId: card.id, reason: 'Wrong person' });
  const permissions = ['application.read', 'feedback.read', 'feedback.read_all'];
  const reader = await workspace.person('executive');
  await giveRole(workspace.admin, reader, (await createRole(workspace.admin, { permissions })).key);
  const seen = (person) => read(person, card, 'version why: unlockRequestReason restrictedFields');

  expect(await seen(author)).toEqual({
    version: expect.any(Number),
    why: 'Wrong person',
    restrictedFields: [],
  });
  expect(await seen(workspace.admin)).toEqual({
    why: 'Wrong person',
    restrictedFields: ['version'],
  });
  expect(await seen(reader)).toEqual({
    restrictedFields: ['version', 'unlockRequestReason'],
  });

  const { nodes } = await workspace.admin.query(`{
    auditEvents(filter: { entityId: "${card.id}" }) { nodes { sentence detail { reason } } } }`);
  expect(nodes[0]).toEqual({
    sentence: expect.stringContaining('requested the unlock'),
    detail: { reason: null },
  });
});
