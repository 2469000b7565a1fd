import { beforeAll, expect, test } from '@jest/globals';
import { hiringDesk } from '../../../test/kit/hiring-desk.ts';
import {
  cvText,
  finished,
  readIntake,
  resolveIntake,
  uploadCv,
  uploadFile,
} from '../../../test/kit/intake.ts';
import { moveJob, openJob } from '../../../test/kit/jobs.ts';
import { sharedWorkspace, unique } from '../../../test/kit/workspace.ts';

let workspace, department, recruiter, job, outsider;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  ({ department, recruiter, job } = await hiringDesk(workspace));
  outsider = (await hiringDesk(workspace)).recruiter;
});

test('a CV is read into fields that point at their place, and waits for a decision', async () => {
  const intake = await uploadCv(recruiter, { job, cv: { name: 'Zoë Okafor' } });
  const { state, latestParseAttempt } = await readIntake(
    recruiter,
    intake,
    'state latestParseAttempt { status parsed { text name { value isDoubtful span { start end } } } }',
  );
  const { text, name } = latestParseAttempt.parsed;

  expect([state, latestParseAttempt.status, intake.displayName]).toEqual([
    'PARSED',
    'SUCCEEDED',
    'Zoë Okafor',
  ]);
  expect(text.slice(name.span.start, name.span.end)).toBe('Zoë Okafor');
  expect(name.isDoubtful).toBe(false);
});

test('the same file does not pile up on one job, even at once, and is new for another', async () => {
  const cv = cvText();
  async function send(jobId) {
    const input = { uploadIds: [await uploadFile(recruiter, cv)], jobId };
    return (await recruiter.mutate('intakeUpload', input, 'items { isRepeat intake { id } }'))
      .items[0];
  }

  const twins = await Promise.all([send(job.id), send(job.id)]);
  const other = await send((await openJob(recruiter, department)).id);

  expect(twins[0].intake).toEqual(twins[1].intake);
  expect(twins.filter(({ isRepeat }) => isRepeat)).toHaveLength(1);
  expect(other.isRepeat).toBe(false);
});

test('an upload id is of use only to its uploader', async () => {
  const uploadIds = [await uploadFile(outsider)];
  expect(await recruiter.refusal('intakeUpload', { uploadIds })).toEqual(['not_found']);
});

test('a closed job, or one out of scope, takes no CVs', async () => {
  const closed = await moveJob(recruiter, await openJob(recruiter, department), 'closed_cancelled');
  const refusal = async (person, jobId) =>
    person.refusal('intakeUpload', { uploadIds: [await uploadFile(person)], jobId });

  expect(await refusal(recruiter, closed.id)).toEqual(['job_closed']);
  expect(await refusal(outsider, job.id)).toEqual(['not_found']);
});

test('an intake follows its job; without one it is every resolver’s until it has a candidate', async () => {
  const [ofJob, loose] = [await uploadCv(recruiter, { job }), await uploadCv(recruiter)];

  expect(await readIntake(outsider, ofJob)).toBeNull();
  expect(await readIntake(outsider, loose)).not.toBeNull();

  await resolveIntake(recruiter, loose, { jobId: job.id });
  expect(await readIntake(outsider, loose)).toBeNull();
  expect(await readIntake(recruiter, loose)).not.toBeNull();
});

test('what arrived and what was read cannot be changed, not even by the database’s owner', async () => {
  const { id } = await uploadCv(recruiter, { job });

  for (const statement of [
    `update talent.intake set payload = '{}' where id = $1`,
    'delete from talent.intake where id = $1',
    `update talent.parse_attempt set confidence = 1 where intake_id = $1`,
  ]) {
    await expect(workspace.sql(statement, [id])).rejects.toThrow('append-only');
  }
});

test('parsing again adds an attempt, and leaves a resolved intake resolved', async () => {
  const { intake } = await resolveIntake(recruiter, await uploadCv(recruiter, { job }));
  const { asyncJob } = await recruiter.mutate(
    'intakeReparse',
    { intakeId: intake.id },
    'asyncJob { id }',
  );
  await finished(recruiter, asyncJob);

  const after = await readIntake(recruiter, intake, 'state parseAttempts { id }');
  expect([after.state, after.parseAttempts.length]).toEqual(['RESOLVED_NEW_CANDIDATE', 2]);
});

test('a person may have arrivals parsed again five times an hour', async () => {
  const person = await workspace.person('recruiter', { department });
  const input = { intakeId: (await uploadCv(person, { job })).id };

  for (let time = 0; time < 5; time++) {
    await finished(
      person,
      (await person.mutate('intakeReparse', input, 'asyncJob { id }')).asyncJob,
    );
  }

  expect(await person.refusal('intakeReparse', input)).toEqual(['rate_limited']);
});

test('a person entered by hand is an intake first, and what was typed beats the CV', async () => {
  const email = `${unique('typed')}@example.test`;
  const input = {
    name: '李明',
    emails: [email],
    jobId: job.id,
    uploadIds: [await uploadFile(recruiter)],
  };
  const { intake, asyncJob } = await recruiter.mutate(
    'intakeEnter',
    input,
    'intake { id } asyncJob { id }',
  );
  await finished(recruiter, asyncJob);

  const { source, fields } = await readIntake(
    recruiter,
    intake,
    'source { key } fields { name emails skills }',
  );
  expect(source.key).toBe('manual_ui');
  expect(fields).toEqual({ name: '李明', emails: [email], skills: ['TypeScript', 'PostgreSQL'] });
  expect((await resolveIntake(recruiter, intake)).candidate.displayName).toBe('李明');
});

test('a person entered by hand needs a way to be reached, and no CV', async () => {
  expect(await recruiter.refusal('intakeEnter', { name: 'Ivo Brandt' })).toEqual([
    'contact_channel_required',
  ]);

  const input = { name: 'Ivo Brandt', phones: ['0113 496 0000'], jobId: job.id };
  const { intake } = await recruiter.mutate('intakeEnter', input, 'intake { id }');
  expect((await resolveIntake(recruiter, intake)).application).not.toBeNull();
});

test('reading the payload is audited, and no name reaches the audit log or the server’s', async () => {
  const name = 'Quillon Marchbanks';
  const intake = await uploadCv(recruiter, {
    job,
    cv: { filename: `${name}.txt`, content: cvText({ name }) },
  });
  await readIntake(recruiter, intake, 'payload');
  await resolveIntake(recruiter, intake, { fieldOverrides: { name: `${name} Jr` } });

  const events = await workspace.sql('select * from compliance.audit_event where intake_id = $1', [
    intake.id,
  ]);
  expect(events.map(({ action }) => action)).toEqual(
    expect.arrayContaining([
      'intake.created',
      'parse_attempt.created',
      'intake.payload_viewed',
      'intake_resolution.created',
    ]),
  );
  expect(JSON.stringify(events) + workspace.log()).not.toContain('Marchbanks');
});
