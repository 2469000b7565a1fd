import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { hiringDesk } from '../../../../test/kit/hiring-desk.ts';
import { apply, finished, readIntake, uploadCv } from '../../../../test/kit/intake.ts';
import { eventually, sharedWorkspace } from '../../../../test/kit/workspace.ts';

const inDays = (days) => new Date(Date.now() + days * 86_400_000).toISOString();

let workspace, department, recruiter, colleague, job;

beforeAll(async () => {
  workspace = await sharedWorkspace();
});

beforeEach(async () => {
  ({ department, recruiter, job } = await hiringDesk(workspace));
  colleague = await workspace.person('recruiter', { department });
});

async function inbox(filter = {}, q = null, person = recruiter) {
  const text =
    'query ($filter: IntakeFilter, $q: String) { inbox(filter: $filter, q: $q) { nodes { id } } }';
  return (await person.query(text, { filter: { jobId: job.id, ...filter }, q })).nodes.map(
    ({ id }) => id,
  );
}

const counts = (person = recruiter) =>
  person.query(
    'query ($id: ID) { inboxCounts(jobId: $id) { waiting parsed failed snoozed bySource { count } } }',
    { id: job.id },
  );

test('the inbox holds what is undecided, oldest first, and counts only what is in scope', async () => {
  const read = await uploadCv(recruiter, { job, cv: { name: 'Søren Ågård' } });
  const failed = await uploadCv(recruiter, { job, cv: '%PDF-1.7 and no more' });
  await apply(recruiter, job);
  const outsider = (await hiringDesk(workspace)).recruiter;

  expect(await inbox()).toEqual([read.id, failed.id]);
  expect(await inbox({ parseStatus: ['FAILED'] })).toEqual([failed.id]);
  expect(await inbox({}, 'agard')).toEqual([read.id]);
  expect(await counts()).toEqual({
    waiting: 2,
    parsed: 1,
    failed: 1,
    snoozed: 0,
    bySource: [{ count: 2 }],
  });
  expect([await inbox({}, null, outsider), (await counts(outsider)).waiting]).toEqual([[], 0]);
});

test('a hiring manager has no inbox', async () => {
  const manager = await workspace.person('hiring_manager', { department });
  await expect(counts(manager)).rejects.toMatchObject({ code: 'permission_denied' });
});

test('a claim names its holder to others, until it is released or runs out', async () => {
  const input = { intakeId: (await uploadCv(recruiter, { job })).id };
  await recruiter.mutate('intakeClaim', input);

  expect((await colleague.attempt('intakeClaim', input)).userErrors).toEqual([
    {
      path: null,
      code: 'already_claimed',
      message: expect.stringMatching(/^Rita Recruiter.*30 min/),
    },
  ]);
  expect(await colleague.refusal('intakeRelease', input)).toEqual(['already_claimed']);

  await recruiter.mutate('intakeRelease', input);
  await colleague.mutate('intakeClaim', input);
  await workspace.sql('update talent.intake set claim_expires_at = now() where id = $1', [
    input.intakeId,
  ]);
  expect(await recruiter.refusal('intakeClaim', input)).toEqual([]);
});

test('a snooze of up to 30 days hides an arrival until it ends', async () => {
  const { id: intakeId } = await uploadCv(recruiter, { job });
  for (const days of [-1, 31]) {
    expect(await recruiter.refusal('intakeSnooze', { intakeId, until: inDays(days) })).toEqual([
      'out_of_range',
    ]);
  }

  await recruiter.mutate('intakeSnooze', { intakeId, until: inDays(2) });
  expect([await inbox(), await inbox({ isSnoozed: true })]).toEqual([[], [intakeId]]);

  await workspace.sql('update talent.intake set snoozed_until = now() where id = $1', [intakeId]);
  expect(await inbox()).toEqual([intakeId]);
});

test('arrivals are assigned all together or not at all, and only to someone who may resolve them', async () => {
  const [waiting, { intake: resolved }] = [
    await uploadCv(recruiter, { job }),
    await apply(recruiter, job),
  ];
  const outsider = (await hiringDesk(workspace)).recruiter;
  const assign = (intakeIds, { id }) =>
    recruiter.refusal('intakeBulkAssign', { intakeIds, assigneeId: id });

  expect(await assign([waiting.id, resolved.id], colleague)).toEqual([
    'intake_not_resolvable_in_state',
  ]);
  expect(await assign([waiting.id], outsider)).toEqual(['assignee_out_of_scope']);
  expect(await assign(Array(51).fill(waiting.id), colleague)).toEqual(['out_of_range']);
  expect(await readIntake(recruiter, waiting, 'assignedTo { id }')).toEqual({ assignedTo: null });

  expect(await assign([waiting.id], colleague)).toEqual([]);
  expect(await inbox({ assignedToId: colleague.id })).toEqual([waiting.id]);
});

test('an arrival is overdue after three days', async () => {
  const [old] = await workspace.sql(
    `insert into talent.intake (source_key, job_id, fingerprint, payload, stated, state, display_name, received_at)
     values ('upload', $1, 'old', '{}', '{}', 'PARSED', 'Old', now() - interval '73 hours') returning id`,
    [job.id],
  );
  await uploadCv(recruiter, { job });

  expect(await readIntake(recruiter, old, 'ageHours slaRisk')).toEqual({
    ageHours: 73,
    slaRisk: 'BREACHED',
  });
  expect(await inbox({ isOverdue: true })).toEqual([old.id]);
});

test('suggestions come likeliest first, and none is applied', async () => {
  const suggested = async (cv) => {
    const intake = await uploadCv(recruiter, { job, cv });
    const selection = 'resolvedAt suggestedActions { kind confidence candidate { id } job { id } }';
    const { resolvedAt, suggestedActions } = await readIntake(recruiter, intake, selection);
    expect(resolvedAt).toBeNull();
    return suggestedActions;
  };
  const person = {
    name: 'Ragnhild Vasquez-Oyelaran',
    phone: '+44 7700 900461',
    employer: 'Quillon Ltd',
  };
  const email = `${job.id}@example.test`;
  const { candidate } = await apply(recruiter, job, { ...person, email });
  const theirs = { kind: 'ATTACH_TO_EXISTING_CANDIDATE', candidate: { id: candidate.id } };

  expect(await suggested({ email })).toEqual([{ ...theirs, confidence: 1, job: { id: job.id } }]);
  expect(await suggested('%PDF-1.7 and no more')).toMatchObject([{ kind: 'REJECT_UNUSABLE' }]);

  const [[likely, unlikely], [fresh]] = [await suggested(person), await suggested({})];
  expect([likely, unlikely, fresh]).toMatchObject([
    theirs,
    { kind: 'CREATE_CANDIDATE' },
    { kind: 'CREATE_CANDIDATE' },
  ]);
  expect(unlikely.confidence).toBeLessThan(Math.min(likely.confidence, fresh.confidence));
});

test('a bulk assignment holds at once, and its job tells the assignee', async () => {
  const intakeIds = [
    (await uploadCv(recruiter, { job })).id,
    (await uploadCv(recruiter, { job })).id,
  ];
  const input = { intakeIds, assigneeId: colleague.id };
  const { asyncJob } = await recruiter.mutate('intakeBulkAssign', input, 'asyncJob { id }');

  expect(await inbox({ assignedToId: colleague.id })).toEqual(intakeIds);
  expect(await finished(recruiter, asyncJob)).toBe('SUCCEEDED');
  await eventually(
    async () => (await colleague.query('{ notifications { nodes { id } } }')).nodes[0],
  );
});
