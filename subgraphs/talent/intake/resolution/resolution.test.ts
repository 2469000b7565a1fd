import { beforeAll, expect, test } from '@jest/globals';
import { hiringDesk } from '../../../../test/kit/hiring-desk.ts';
import {
  apply,
  cvText,
  finished,
  postFiles,
  readIntake,
  resolveIntake,
  uploadCv,
} from '../../../../test/kit/intake.ts';
import { sharedWorkspace, unique } from '../../../../test/kit/workspace.ts';

const ATTACH = { kind: 'ATTACH_TO_EXISTING_CANDIDATE' };
const address = () => `${unique('person')}@example.test`;

let workspace, recruiter, job, elsewhere;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  ({ recruiter, job } = await hiringDesk(workspace));
  elsewhere = await hiringDesk(workspace);
});

const refusal = (intake, input = {}, person = recruiter) =>
  person.refusal('intakeResolve', { intakeId: intake.id, kind: 'CREATE_CANDIDATE', ...input });

const matchesOf = async (intake, person = recruiter) =>
  (await readIntake(person, intake, 'matches { hasSameAddress candidate { id } }')).matches;

const scoredCv = async ({ id }) =>
  (
    await workspace.sql('select * from talent.shared_application_cv where application_id = $1', [
      id,
    ])
  )[0];

test('of two people who decide at once, one wins', async () => {
  const intake = await uploadCv(recruiter, { job });
  const outcomes = await Promise.all([refusal(intake), refusal(intake, {}, workspace.admin)]);

  expect(outcomes.flat()).toEqual(['intake_not_resolvable_in_state']);
});

test('corrections reach the candidate and the scored CV, outlast a reparse, and leave the reading alone', async () => {
  const intake = await uploadCv(recruiter, { job, cv: { summary: 'Ran Kubernetes clusters.' } });
  const work = [{ parsedIndex: 0, title: 'Staff Engineer', startDate: '2012-05', isCurrent: true }];
  const fieldOverrides = { name: 'Corrected Name', skills: ['TypeScript', 'kubernetes'], work };
  const { candidate, application } = await resolveIntake(recruiter, intake, { fieldOverrides });

  const again = await recruiter.mutate('intakeReparse', { intakeId: intake.id }, 'asyncJob { id }');
  await finished(recruiter, again.asyncJob);
  const { cv } = await scoredCv(application);
  const { parseAttempts } = await readIntake(
    recruiter,
    intake,
    'parseAttempts { parsed { work { title { value } } } }',
  );

  expect(candidate.displayName).toBe('Corrected Name');
  expect(cv.work[0].startDate.value).toBe('2012-05');
  expect(cv.skills.map(({ span }) => cv.text.slice(span.start, span.end))).toEqual([
    'TypeScript',
    'Kubernetes',
  ]);
  expect(parseAttempts[1].parsed.work[0].title.value).toBe('Software Engineer');
});

test('faulty corrections are all named at once, and change nothing', async () => {
  const intake = await uploadCv(recruiter, { job });
  const fieldOverrides = { emails: ['nobody'], work: [{ startDate: '2020', endDate: '2019' }] };
  const { userErrors } = await recruiter.attempt('intakeResolve', {
    intakeId: intake.id,
    kind: 'CREATE_CANDIDATE',
    fieldOverrides,
  });

  expect(userErrors.map(({ path }) => path)).toEqual([
    'fieldOverrides.emails[0]',
    'fieldOverrides.work[0].endDate',
  ]);
  expect((await readIntake(recruiter, intake)).state).toBe('PARSED');
});

test('a likeness is offered, and a person may still choose a new candidate', async () => {
  const person = {
    name: 'Wendeline Achterberg',
    phone: '+44 7700 900417',
    employer: 'Fenwick Mills Ltd',
  };
  const { candidate } = await apply(recruiter, job, person);
  const intake = await uploadCv(recruiter, { job, cv: person, addToJob: true });

  expect(await matchesOf(intake)).toEqual([
    { hasSameAddress: false, candidate: { id: candidate.id } },
  ]);
  expect(
    await matchesOf(
      await uploadCv(elsewhere.recruiter, { job: elsewhere.job, cv: person }),
      elsewhere.recruiter,
    ),
  ).toEqual([]);
  expect((await resolveIntake(recruiter, intake)).candidate.id).not.toBe(candidate.id);
});

test('a returning person keeps their record and their application, which takes the newer CV', async () => {
  const email = address();
  const first = await apply(recruiter, job, { email });
  const intake = await uploadCv(recruiter, { job, cv: { email: email.toUpperCase() } });

  expect(await refusal(intake)).toEqual(['email_already_identifies_candidate']);

  const second = await resolveIntake(recruiter, intake, {
    ...ATTACH,
    candidateId: first.candidate.id,
  });
  expect(second.application.id).toBe(first.application.id);
  expect((await scoredCv(first.application)).document_id).toBe(intake.cv.id);
  expect(await finished(recruiter, second.asyncJob)).toBe('SUCCEEDED');
});

test('a seat on someone’s panel is not enough to attach to them, which would open their profile', async () => {
  const { candidate, application } = await apply(elsewhere.recruiter, elsewhere.job);
  const desk = await hiringDesk(workspace);
  await workspace.admin.mutate('roleAssign', {
    userId: desk.recruiter.id,
    roleKey: 'interviewer',
    scopeType: 'JOB_APPLICATION',
    scopeId: application.id,
  });

  const intake = await uploadCv(desk.recruiter, { job: desk.job });
  expect(await refusal(intake, { ...ATTACH, candidateId: candidate.id }, desk.recruiter)).toEqual([
    'permission_denied',
  ]);
});

test('someone out of scope can be attached to by their address alone, and that is audited', async () => {
  const email = address();
  const { candidate } = await apply(elsewhere.recruiter, elsewhere.job, { email });
  const intake = await uploadCv(recruiter, { job, cv: { email } });

  expect(await matchesOf(intake)).toEqual([{ hasSameAddress: true, candidate: null }]);
  expect(await refusal(intake, { ...ATTACH, candidateId: candidate.id })).toEqual(['not_found']);
  expect((await resolveIntake(recruiter, intake, ATTACH)).candidate.id).toBe(candidate.id);

  const events = await workspace.sql(
    'select action from compliance.audit_event where intake_id = $1',
    [intake.id],
  );
  expect(events).toContainEqual({ action: 'intake.matched_out_of_scope' });
});

test('marking a duplicate changes nothing of the candidate’s, and opens no door to them', async () => {
  const email = address();
  const { application, intake: original } = await apply(elsewhere.recruiter, elsewhere.job, {
    email,
  });
  const intake = await uploadCv(recruiter, { job, cv: { email } });

  expect(await resolveIntake(recruiter, intake, { kind: 'MARK_DUPLICATE' })).toMatchObject({
    intake: { state: 'RESOLVED_EXISTING_CANDIDATE' },
    candidate: null,
    application: null,
  });
  expect((await scoredCv(application)).document_id).toBe(original.cv.id);
});

test('rejecting takes a reason, makes no candidate, and is final', async () => {
  const intake = await uploadCv(recruiter, { job });
  const kind = 'REJECT_UNUSABLE';

  expect(await refusal(intake, { kind })).toEqual(['required']);
  expect(await resolveIntake(recruiter, intake, { kind, rejectReasonKey: 'spam' })).toMatchObject({
    intake: { state: 'REJECTED_UNUSABLE' },
    candidate: null,
  });
  expect(await refusal(intake)).toEqual(['intake_not_resolvable_in_state']);
});

test('a null job makes a candidate without an application, and a job out of scope is refused', async () => {
  const intake = await uploadCv(recruiter, { job });
  expect(await refusal(intake, { jobId: elsewhere.job.id })).toEqual(['not_found']);

  const { candidate, application } = await resolveIntake(recruiter, intake, { jobId: null });
  expect([candidate.displayName, application]).toEqual([intake.displayName, null]);
});

test('"add to this job" records its evidence and who chose it, also for a file that was waiting', async () => {
  const cv = cvText();
  await uploadCv(recruiter, { job, cv });
  const intake = await uploadCv(recruiter, { job, cv, addToJob: true });
  const { resolution } = await readIntake(
    recruiter,
    intake,
    'resolution { decisionMode resolvedBy { id } evidence { rule parseAttempt { status } } application { id } }',
  );

  expect(resolution).toEqual({
    decisionMode: 'AUTOMATIC',
    resolvedBy: { id: recruiter.id },
    evidence: { rule: 'add_to_job', parseAttempt: { status: 'SUCCEEDED' } },
    application: { id: expect.any(String) },
  });
});

test('of several CVs by one person in a batch, one is added and the rest wait', async () => {
  const person = {
    name: 'Ottoline Vandersloot',
    phone: '+44 7700 900862',
    employer: 'Harrow Glass Ltd',
  };
  const { uploads } = await (await postFiles(recruiter, [person, person, person])).json();
  const input = { uploadIds: uploads.map(({ id }) => id), jobId: job.id, addToJob: true };
  const { items } = await recruiter.mutate(
    'intakeUpload',
    input,
    'items { intake { id } asyncJob { id } }',
  );

  const states = [];
  for (const { intake, asyncJob } of items) {
    await finished(recruiter, asyncJob);
    states.push((await readIntake(recruiter, intake)).state);
  }
  expect(states.toSorted()).toEqual(['PARSED', 'PARSED', 'RESOLVED_NEW_CANDIDATE']);
});
