import { beforeAll, expect, test } from '@jest/globals';
import { moveStage, reject } from '../../../test/kit/applications.ts';
import {
  assessmentLink,
  assign,
  assignmentOf,
  CHOICE,
  invited,
  lookAt,
  passDeadline,
  readAssessment,
  saveTemplate,
  started,
  templateOf,
} from '../../../test/kit/assessments.ts';
import { daysFromNow } from '../../../test/kit/assignments.ts';
import { hiringDesk } from '../../../test/kit/hiring-desk.ts';
import { apply } from '../../../test/kit/intake.ts';
import { mailInOutbox, readOutbox } from '../../../test/kit/mail.ts';
import { threadOf } from '../../../test/kit/messages.ts';
import { eventually, sharedWorkspace } from '../../../test/kit/workspace.ts';

let workspace, admin, desk, recruiter, template;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  desk = await hiringDesk(workspace);
  ({ admin } = workspace);
  ({ recruiter } = desk);
  template = await saveTemplate(admin);
});

const reaches = (assessment, status) =>
  eventually(async () => (await readAssessment(recruiter, assessment)).status === status);

test('a version never changes, and an assessment keeps the one that it was given', async () => {
  const first = await saveTemplate(admin);
  const { application } = await apply(recruiter, desk.job);
  const assessment = await assign(recruiter, application, first, { notifyCandidate: false });
  await saveTemplate(admin, { templateId: first.id, passMark: 90 });

  expect(
    await readAssessment(
      recruiter,
      assessment,
      'status inviteSentAt templateVersion { versionNo passMark }',
    ),
  ).toEqual({
    status: 'ASSIGNED',
    inviteSentAt: null,
    templateVersion: { versionNo: 1, passMark: 70 },
  });
  await expect(
    workspace.sql('update hiring.assessment_template_version set pass_mark = 1 where id = $1', [
      first.versionId,
    ]),
  ).rejects.toThrow(/append|change/i);

  await admin.mutate('assessmentTemplateSetActive', { templateId: first.id, isActive: false });
  expect(await recruiter.refusal('assessmentAssign', assignmentOf(application, first))).toEqual([
    'assessment_template_retired',
  ]);
  expect(await recruiter.refusal('assessmentTemplateSave', templateOf())).toEqual([
    'permission_denied',
  ]);
});

test.each([
  ['sections', { sections: [] }],
  ['sections', { sections: [CHOICE, CHOICE] }],
  ['sections[0].correctChoice', { sections: [{ ...CHOICE, correctChoice: 2 }] }],
  ['passMark', { passMark: 101 }],
  ['stageKeys', { stageKeys: ['nowhere'] }],
])('a template that could not be taken or marked is refused at %s', async (path, changes) => {
  const { userErrors } = await admin.attempt('assessmentTemplateSave', templateOf(changes));
  expect(userErrors).toMatchObject([{ path }]);
});

test('it takes a permitted stage and a deadline within 60 days, and one attempt is under way at a time', async () => {
  const staged = await saveTemplate(admin, { stageKeys: ['screening'] });
  const { application } = await apply(recruiter, desk.job);
  const attempt = (changes) =>
    recruiter.refusal('assessmentAssign', assignmentOf(application, staged, changes));

  expect(await attempt()).toEqual(['assessment_not_permitted_in_stage']);
  await moveStage(recruiter, application, 'screening');
  expect(await attempt({ dueAt: daysFromNow(-1) })).toEqual(['out_of_range']);
  expect(await attempt({ dueAt: daysFromNow(61), timeZone: 'Moon/Base' })).toEqual([
    'out_of_range',
    'time_zone_invalid',
  ]);
  expect((await Promise.all([attempt(), attempt()])).flat()).toEqual([
    'assessment_already_assigned',
  ]);

  const text =
    'query ($id: ID!) { assessments(filter: { applicationId: $id }) { nodes { id attemptNo } } }';
  const [first] = (await recruiter.query(text, application)).nodes;
  await recruiter.mutate('assessmentCancel', { assessmentId: first.id, reason: 'Wrong test' });
  await attempt();
  expect((await recruiter.query(text, application)).nodes).toMatchObject([
    { attemptNo: 2 },
    { attemptNo: 1 },
  ]);
});

test('the mail states the deadline in the chosen zone, and a new link ends the old one', async () => {
  const dueAt = `${daysFromNow(7).slice(0, 10)}T08:00:00Z`;
  const { mail, token, email, assessment, application } = await started(workspace, desk, template, {
    dueAt,
    timeZone: 'Asia/Tokyo',
  });
  expect(mail.text).toContain('17:00 (Asia/Tokyo)');
  expect(JSON.stringify(await threadOf(recruiter, application))).not.toContain(token);

  await workspace
    .stranger()
    .mutate('publicAssessmentSave', { token, answers: [{ position: 0, text: 'Hash' }] });
  await recruiter.mutate('assessmentResendInvite', { assessmentId: assessment.id });
  expect(await lookAt(workspace, token)).toBeNull();

  const fresh = await eventually(async () => {
    const latest = await assessmentLink(workspace, email);
    return latest.token !== token && latest.token;
  });
  expect((await lookAt(workspace, fresh, 'sections { text }')).sections[0].text).toBe('Hash');
});

test('a reminder goes, a missed deadline expires it, and it is extended at most twice', async () => {
  const { assessment, email, token } = await started(workspace, desk, template);
  const missed = await invited(workspace, desk, template);
  const extend = (days) =>
    recruiter.refusal('assessmentExtend', {
      assessmentId: missed.assessment.id,
      dueAt: daysFromNow(days),
    });

  await workspace.sql('update hiring.assessment set remind_at = now() where id = $1', [
    assessment.id,
  ]);
  await passDeadline(workspace, missed.assessment);
  expect((await assessmentLink(workspace, email, /^Reminder/)).token).toBe(token);
  await reaches(missed.assessment, 'EXPIRED');

  expect(await extend(5)).toEqual([]);
  await mailInOutbox(workspace, missed.email, /^More time/);
  expect(await lookAt(workspace, missed.token)).toEqual({ status: 'INVITED' });
  expect(await extend(4)).toEqual(['field_invalid']);
  expect(await extend(6)).toEqual([]);
  expect(await extend(7)).toEqual(['max_extension_count']);
});

test('a cancellation is mailed without its reason', async () => {
  const { assessment, email, token } = await invited(workspace, desk, template);
  await recruiter.mutate('assessmentCancel', { assessmentId: assessment.id, reason: 'Too junior' });

  expect((await mailInOutbox(workspace, email, /cancelled/)).text).not.toContain('junior');
  expect(await workspace.stranger().refusal('publicAssessmentStart', { token })).toEqual([
    'assessment_state_conflict',
  ]);
});

test('it ends with its application, and nobody is mailed', async () => {
  const { assessment, application, email, token } = await started(workspace, desk, template);
  await reject(recruiter, application);

  expect(await lookAt(workspace, token, 'status sections { title }')).toEqual({
    status: 'CANCELLED',
    sections: [],
  });
  await reaches(assessment, 'CANCELLED');
  expect(await readOutbox(workspace, email)).toHaveLength(1);
  expect(await recruiter.refusal('assessmentAssign', assignmentOf(application, template))).toEqual([
    'application_not_active',
  ]);
});

test('one that is assigned just as its application ends is refused, or cancelled with it', async () => {
  const { application } = await apply(recruiter, desk.job);
  const others = [await saveTemplate(admin), await saveTemplate(admin), await saveTemplate(admin)];
  const attempt = (one) => recruiter.refusal('assessmentAssign', assignmentOf(application, one));

  const [, ...refusals] = await Promise.all([
    reject(recruiter, application),
    ...others.map(attempt),
  ]);

  const text = 'query ($id: ID!) { application(id: $id) { assessments { status } } }';
  const statuses = async () =>
    (await recruiter.query(text, application)).assessments.map(({ status }) => status);
  await eventually(async () => (await statuses()).every((status) => status === 'CANCELLED'));

  expect(refusals.flat()).toEqual(
    Array(others.length - (await statuses()).length).fill('application_not_active'),
  );
});
