import { beforeAll, expect, test } from '@jest/globals';
import { hiringDesk } from '../../../test/kit/hiring-desk.ts';
import { apply, readIntake, resolveIntake } from '../../../test/kit/intake.ts';
import { moveJob, openJob, reviseJob } from '../../../test/kit/jobs.ts';
import { readOutbox } from '../../../test/kit/mail.ts';
import { postJob } from '../../../test/kit/publications.ts';
import {
  applicant,
  applyByForm,
  atRest,
  followLink,
  mailedToken,
  postedDesk,
  sendForm,
  submissionsFrom,
} from '../../../test/kit/submissions.ts';
import { sharedWorkspace } from '../../../test/kit/workspace.ts';

let workspace, department, recruiter, job, posting;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  ({ department, recruiter, job, posting } = await postedDesk(workspace));
});

const applicationOf = async (intake, selection) =>
  (await readIntake(recruiter, intake, `resolution { application { ${selection} } }`)).resolution
    .application;

test('a form waits in the inbox, and confirming is the evidence that makes it a scored application', async () => {
  const [visitor, form] = [workspace.stranger(), applicant()];
  expect(await sendForm(visitor, posting, form)).toEqual({ status: 200, received: true });
  await atRest(workspace);

  const [intake] = await submissionsFrom(workspace, form.email);
  const token = await mailedToken(workspace, form.email);
  await followLink(visitor, token, 'open');
  expect(await readIntake(recruiter, intake, 'state isUnconfirmed source { key }')).toEqual({
    state: 'PARSED',
    isUnconfirmed: true,
    source: { key: 'careers_site' },
  });

  const first = await followLink(visitor, token, 'confirm');
  const second = await followLink(visitor, token, 'confirm');
  expect(second.submission.confirmedAt).toBe(first.submission.confirmedAt);
  await atRest(workspace);

  const { resolution } = await readIntake(
    recruiter,
    intake,
    'resolution { decisionMode evidence { rule } application { scoreStatus candidate { displayName } } }',
  );
  expect(resolution).toEqual({
    decisionMode: 'AUTOMATIC',
    evidence: { rule: 'address_confirmed' },
    application: { scoreStatus: 'CURRENT', candidate: { displayName: form.name } },
  });
});

test('a confirmed address shows as verified, whether the click or a recruiter came first', async () => {
  const [early, late] = [applicant(), applicant()];
  await sendForm(workspace.stranger(), posting, late);
  await atRest(workspace);
  await resolveIntake(recruiter, (await submissionsFrom(workspace, late.email))[0]);

  const text =
    'select from talent.candidate_email where address = any($1) and verified_at is not null';
  const verified = () => workspace.sql(text, [[early.email, late.email]]);
  expect(await verified()).toHaveLength(0);

  for (const form of [early, late]) await applyByForm(workspace, posting, form);
  expect(await verified()).toHaveLength(2);
});

test('a known address gets the same answers, and its candidate is never changed', async () => {
  const known = applicant();
  const { candidate } = await apply(recruiter, job, known.cv);
  const record = () =>
    recruiter.query(
      'query ($id: ID!) { candidate(id: $id) { version displayName documents { id } } }',
      candidate,
    );
  const before = await record();

  const form = applicant({ email: known.email });
  const visitor = workspace.stranger();
  expect(await sendForm(visitor, posting, form)).toEqual({ status: 200, received: true });

  const { token, intake } = await applyByForm(workspace, posting, form);
  const { html } = await followLink(visitor, token, 'files', { filename: 'a.txt', content: 'Hi' });
  expect(html).not.toContain(known.name);
  expect(intake.state).toBe('PARSED');
  expect(await record()).toEqual(before);

  await resolveIntake(recruiter, intake, { kind: 'ATTACH_TO_EXISTING_CANDIDATE' });
  const attached = await record();
  await followLink(visitor, token, 'files', { filename: 'b.txt', content: 'Later' });
  expect(await record()).toEqual(attached);
});

test('the same form sent three times at once is one arrival and one mail', async () => {
  const form = applicant();
  const answers = await Promise.all(
    [1, 2, 3].map(() => sendForm(workspace.stranger(), posting, form)),
  );
  await atRest(workspace);

  expect(answers.map(({ status }) => status)).toEqual([200, 200, 200]);
  expect(await submissionsFrom(workspace, form.email)).toHaveLength(1);
  expect(await readOutbox(workspace, form.email)).toHaveLength(1);
});

test('once an application has ended, the same form is a new arrival', async () => {
  const form = applicant();
  const { intake } = await applyByForm(workspace, posting, form);
  const { id, version } = await applicationOf(intake, 'id version');
  await recruiter.mutate('applicationReject', {
    applicationId: id,
    expectedVersion: version,
    reasonKey: 'role_filled',
  });

  await sendForm(workspace.stranger(), posting, form);
  expect(await submissionsFrom(workspace, form.email)).toHaveLength(2);
});

test('whoever chooses not to be scored never is, on this job or the next', async () => {
  const { intake } = await applyByForm(workspace, posting, applicant({ declinesScoring: 'on' }));
  const { id, candidate } = await applicationOf(intake, 'id candidate { id }');

  expect(await recruiter.refusal('applicationRescore', { applicationId: id })).toEqual([
    'scoring_declined',
  ]);
  await recruiter.mutate('jobRescore', { jobId: job.id, force: true });
  const other = await openJob(recruiter, department);
  const { application: next } = await recruiter.mutate(
    'applicationCreate',
    { candidateId: candidate.id, jobId: other.id },
    'application { scoreStatus }',
  );
  await atRest(workspace);

  expect(next.scoreStatus).toBe('DECLINED');
  expect(await applicationOf(intake, 'scoreStatus scores { id }')).toEqual({
    scoreStatus: 'DECLINED',
    scores: [],
  });
});

test('a later choice not to be scored takes the score away, even from a form marked as a duplicate', async () => {
  const form = applicant();
  const { intake } = await applyByForm(workspace, posting, form);
  const again = await applyByForm(workspace, posting, { ...form, declinesScoring: 'on' });

  await resolveIntake(recruiter, again.intake, { kind: 'MARK_DUPLICATE' });
  await atRest(workspace);
  expect(await applicationOf(intake, 'scoreStatus currentScore { id }')).toEqual({
    scoreStatus: 'DECLINED',
    currentScore: null,
  });
});

test('the application records the posting and version that were read, and the tracked source', async () => {
  const own = await openJob(recruiter, department);
  const read = await postJob(recruiter, own);
  const { sourceLink } = await recruiter.mutate(
    'sourceLinkCreate',
    { jobId: own.id, label: 'Agency', sourceKey: 'agency' },
    'sourceLink { url }',
  );

  const form = applicant();
  await sendForm(workspace.stranger(), read, form, { query: new URL(sourceLink.url).search });
  const revised = await reviseJob(recruiter, own, { title: 'Platform Engineer' });
  await recruiter.mutate('jobVersionPublish', { jobVersionId: revised.id });
  const { intake } = await applyByForm(workspace, read, form);

  expect(
    await applicationOf(intake, 'jobVersion { id } source { key } submission { publicationId }'),
  ).toEqual({
    jobVersion: own.currentVersion,
    source: { key: 'agency' },
    submission: { publicationId: read.id },
  });
});

test('a closed job takes no form, and an internal one takes only a colleague’s', async () => {
  const [closing, internal] = [await postedDesk(workspace), await hiringDesk(workspace)];
  await moveJob(closing.recruiter, closing.job, 'on_hold');
  const inside = await postJob(internal.recruiter, internal.job, { isInternalOnly: true });

  for (const target of [closing.posting, inside, { id: 'nothing' }]) {
    const { error, userErrors } = await sendForm(workspace.stranger(), target, applicant());
    expect((error ?? userErrors[0]).code).toBe('job_not_open');
  }
  expect((await sendForm(recruiter, inside, applicant())).received).toBe(true);
});

async function unconfirmedRepeat(choices) {
  const form = applicant();
  const { intake: first } = await applyByForm(workspace, posting, form);
  const known = await mailedToken(workspace, form.email);

  await sendForm(workspace.stranger(), posting, {
    ...applicant({ email: form.email }),
    ...choices,
  });
  await atRest(workspace);
  const second = (await submissionsFrom(workspace, form.email)).find(({ id }) => id !== first.id);

  async function confirm() {
    const token = await mailedToken(workspace, form.email);
    expect(token).not.toBe(known);
    await followLink(workspace.stranger(), token, 'confirm');
    await atRest(workspace);
  }
  return { first, second, confirm };
}

test('an unconfirmed form is suggested with a caution, and as a duplicate takes no score away', async () => {
  const { first, second, confirm } = await unconfirmedRepeat({ declinesScoring: 'on' });
  expect(await readIntake(recruiter, second, 'suggestedActions { rationale confidence }')).toEqual({
    suggestedActions: [{ rationale: expect.stringMatching(/^Unconfirmed/), confidence: 0.5 }],
  });

  await resolveIntake(recruiter, second, { kind: 'MARK_DUPLICATE' });
  expect(await applicationOf(first, 'scoreStatus')).toEqual({ scoreStatus: 'CURRENT' });

  await confirm();
  expect(await applicationOf(first, 'scoreStatus')).toEqual({ scoreStatus: 'DECLINED' });
});

test('a form that is attached first and confirmed later brings its consent then', async () => {
  const { second, confirm } = await unconfirmedRepeat();
  const consents = () =>
    workspace.sql('select from talent.consent where intake_id = $1', [second.id]);

  await resolveIntake(recruiter, second, {
    kind: 'ATTACH_TO_EXISTING_CANDIDATE',
    acknowledgeUnconfirmed: true,
  });
  expect(await consents()).toHaveLength(0);

  await confirm();
  expect(await consents()).toHaveLength(1);
});

test('an unconfirmed form joins an existing candidate only on the resolver’s word, which is audited', async () => {
  const { second } = await unconfirmedRepeat();
  const attach = { intakeId: second.id, kind: 'ATTACH_TO_EXISTING_CANDIDATE' };
  const filed = () =>
    workspace.sql('select from talent.document where intake_id = $1 and candidate_id is not null', [
      second.id,
    ]);

  expect(await recruiter.refusal('intakeResolve', attach)).toEqual(['address_unconfirmed']);
  expect(await filed()).toHaveLength(0);

  await resolveIntake(recruiter, second, { ...attach, acknowledgeUnconfirmed: true });
  expect(await filed()).toHaveLength(1);
  expect(
    await workspace.sql(
      `select from compliance.audit_event where action = 'intake.attached_unconfirmed' and entity_id = $1`,
      [second.id],
    ),
  ).toHaveLength(1);
});
