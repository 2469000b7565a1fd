import { beforeAll, expect, test } from '@jest/globals';
import {
  changeOf,
  oneApplication,
  readApplication,
  reject,
} from '../../../test/kit/applications.ts';
import { createChannel, postWebhook } from '../../../test/kit/channels.ts';
import { loneCandidate, merge, reversalOf } from '../../../test/kit/duplicates.ts';
import { age, erase, erasureOf, placeHold } from '../../../test/kit/erasure.ts';
import { apply, cvText, readIntake, uploadCv } from '../../../test/kit/intake.ts';
import { eventually, sharedWorkspace, unique } from '../../../test/kit/workspace.ts';

let workspace, admin, officer;
beforeAll(async () => {
  workspace = await sharedWorkspace();
  ({ admin } = workspace);
  officer = await workspace.person('compliance');
});

const lookUp = (lookup, selection = 'id erasedAt') =>
  officer.query(`query ($lookup: String!) { dataSubject(lookup: $lookup) { ${selection} } }`, {
    lookup,
  });

test('erasing takes its own permission, a recent sign-in and the reference code', async () => {
  const input = erasureOf(await loneCandidate(admin));
  expect(await (await workspace.person('hr_admin')).refusal('candidateErase', input)).toEqual([
    'permission_denied',
  ]);
  expect(
    await officer.refusal('candidateErase', { ...input, confirmReferenceCode: 'CAN-1' }),
  ).toEqual(['confirmation_mismatch']);

  const idle = await workspace.person('compliance');
  await workspace.sql(
    `update identity.session set authenticated_at = now() - interval '1 hour' where user_id = $1`,
    [idle.id],
  );
  expect(await idle.refusal('candidateErase', input)).toEqual(['step_up_required']);
  expect((await lookUp(input.candidateId)).erasedAt).toBeNull();
});

test('a person is found by their whole address or code, and by nothing less', async () => {
  const email = `${unique('someone')}@example.test`;
  const { id, referenceCode, displayName } = await loneCandidate(admin, { email });

  for (const typed of [` ${email.toUpperCase()} `, referenceCode.toLowerCase()]) {
    expect((await lookUp(typed)).id).toBe(id);
  }
  for (const typed of [email.slice(0, -2), displayName, '']) expect(await lookUp(typed)).toBeNull();
});

test('a hold on a merged record keeps the whole person, and erasure ends the merge’s reversibility', async () => {
  const [one, other] = [await loneCandidate(admin), await loneCandidate(admin)];
  const hold = await placeHold(officer, other);
  const made = await merge(admin, one, other);
  const reversal = await reversalOf(admin, made);
  expect(await officer.refusal('candidateErase', erasureOf(one))).toEqual(['legal_hold_active']);

  await officer.mutate('legalHoldRelease', { legalHoldId: hold.id });
  await erase(officer, one);

  expect(await admin.refusal('candidateMergeReverse', reversal)).toEqual(['retention_purge']);
  expect(await officer.refusal('candidateErase', erasureOf(one))).toEqual(['candidate_erased']);
});

test('a hold also keeps the details of the person’s audit trail', async () => {
  const { candidate, application } = await oneApplication(workspace);
  const hold = await placeHold(officer, candidate);
  const [event] = await workspace.sql(
    'select id from compliance.audit_event where application_id = $1 order by id desc limit 1',
    [application.id],
  );
  const redact = (which) => officer.refusal('auditLogRedact', { ...which, reason: 'It names her' });

  expect(await redact({ candidateId: candidate.id })).toEqual(['legal_hold_active']);
  expect(await redact({ eventIds: [event.id] })).toEqual(['legal_hold_active']);

  await officer.mutate('legalHoldRelease', { legalHoldId: hold.id });
  expect(await redact({ eventIds: [event.id] })).toEqual([]);
});

test('an ended application still counts, takes no new data, and its person may apply afresh', async () => {
  const cv = cvText();
  const { recruiter, job, candidate, application } = await oneApplication(workspace, cv);
  await reject(recruiter, application);
  await erase(officer, candidate);

  expect(
    await readApplication(
      recruiter,
      application,
      'status { key } currentScore { id } candidate { displayName }',
    ),
  ).toEqual({
    status: { key: 'rejected' },
    currentScore: null,
    candidate: { displayName: 'Erased candidate' },
  });
  expect((await recruiter.query('{ candidates { nodes { id } } }')).nodes).toEqual([]);

  const note = { candidateId: candidate.id, applicationId: application.id, body: 'Hello' };
  expect(await recruiter.refusal('noteCreate', note)).toHaveLength(1);
  expect(
    await recruiter.refusal('applicationReactivate', await changeOf(recruiter, application)),
  ).toEqual(['candidate_erased']);

  expect((await apply(recruiter, job, cv)).candidate.id).not.toBe(candidate.id);
});

test('another client of the same agency keeps their place in the inbox', async () => {
  const email = `${unique('agent')}@example.test`;
  const candidate = await loneCandidate(admin, { email, name: 'Tobias Wren' });
  const waiting = await uploadCv(admin, { cv: { email, name: 'Tobias Quill' } });
  const own = await uploadCv(admin, { cv: { email, name: 'Toby Wren' } });
  await erase(officer, candidate);

  expect((await readIntake(admin, waiting)).displayName).toBe('Tobias Quill');
  expect((await readIntake(admin, own)).displayName).toBe('Erased candidate');
});

test('an unreadable delivery with an agency’s address is erased only if it names the person', async () => {
  const email = `${unique('agent')}@example.test`;
  const candidate = await loneCandidate(admin, { email, name: 'Odile Farrant' });
  await uploadCv(admin, { cv: { email, name: 'Marta Quill' } });

  const channel = await createChannel(admin);
  for (const name of ['Odile Farrant', 'Hugo Ansty']) {
    await postWebhook(workspace.stranger(), channel, { type: 'unheard.of', data: { name, email } });
  }
  const waiting = () =>
    workspace.sql(
      `select from talent.intake_dead_letter where channel_id = $1 and status = 'WAITING'`,
      [channel.id],
    );
  await eventually(async () => (await waiting()).length === 2);
  await erase(officer, candidate);

  expect(await waiting()).toHaveLength(1);
});

test('retention proposes those who are long inactive and free, and only a person’s purge erases them', async () => {
  const [old, recent, held, consenting] = await Promise.all(
    [1, 2, 3, 4].map(() => loneCandidate(admin)),
  );
  const { candidate: running } = await oneApplication(workspace);
  await placeHold(officer, held);
  await admin.mutate('consentRecord', {
    candidateId: consenting.id,
    purpose: 'TALENT_POOL',
    isGranted: true,
    effectiveAt: new Date(Date.now() - 900 * 86_400_000),
    expiresAt: new Date(Date.now() + 86_400_000),
  });
  for (const one of [old, held, consenting, running]) await age(workspace, one, 25);
  await age(workspace, recent, 23);

  const { subjects } = await officer.query('{ retentionProposal { subjects { id } } }');
  const ours = new Set([old, recent, held, consenting, running].map(({ id }) => id));
  expect(subjects.filter(({ id }) => ours.has(id))).toEqual([{ id: old.id }]);
  expect(
    await officer.query('{ retentionPreview(covers: CANDIDATES, months: 12) }'),
  ).toBeGreaterThanOrEqual(2);

  await expect(
    workspace.sql(
      `insert into compliance.erasure (candidate_id, basis, requested_by_id) values ($1, 'RETENTION', $2)`,
      [old.id, officer.id],
    ),
  ).rejects.toMatchObject({ constraint: 'only_a_person_erases' });
  expect(await officer.refusal('retentionPurge', { candidateIds: [old.id, recent.id] })).toEqual([
    'not_due',
  ]);

  await officer.mutate('retentionPurge', { candidateIds: [old.id] });
  const read = async () => (await lookUp(old.id, 'erasure { basis completedAt }')).erasure;
  await eventually(async () => (await read()).completedAt);
  expect((await read()).basis).toBe('RETENTION');
});

test('a waiting arrival with their address and no name is erased with them', async () => {
  const email = `${unique('someone')}@example.test`;
  const candidate = await loneCandidate(admin, { email });
  const nameless = await uploadCv(admin, { cv: cvText({ name: '', email, location: '' }) });
  await uploadCv(admin, { cv: cvText({ name: '', location: '' }) });

  await erase(officer, candidate);

  expect(JSON.stringify(await readIntake(admin, nameless, 'fields { emails }'))).not.toContain(
    email,
  );
});
