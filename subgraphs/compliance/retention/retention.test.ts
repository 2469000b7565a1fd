import { beforeAll, expect, test } from '@jest/globals';
import { readCandidate } from '../../../test/kit/candidates.ts';
import { loneCandidate } from '../../../test/kit/duplicates.ts';
import { age, ageArrival, placeHold, purgeArrivals } from '../../../test/kit/erasure.ts';
import { apply, readIntake, resolveIntake, uploadCv } from '../../../test/kit/intake.ts';
import { openJob } from '../../../test/kit/jobs.ts';
import { changeOf, create } from '../../../test/kit/organisation.ts';
import { sharedWorkspace, unique } from '../../../test/kit/workspace.ts';

let workspace, admin, officer;
beforeAll(async () => {
  workspace = await sharedWorkspace();
  [admin, officer] = [workspace.admin, await workspace.person('compliance')];
});

async function jobIn(jurisdictionKey) {
  const location = await create(admin, 'location', { jurisdictionKey });
  const job = await openJob(admin, await workspace.department());
  await workspace.sql('update hiring.job set location_id = $2 where id = $1', [
    job.id,
    location.id,
  ]);
  return { job, location };
}

async function formerApplicant(jobs, months) {
  const { candidate } = await apply(admin, jobs[0]);
  for (const job of jobs.slice(1)) {
    await resolveIntake(admin, await uploadCv(admin, { job }), {
      kind: 'ATTACH_TO_EXISTING_CANDIDATE',
      candidateId: candidate.id,
    });
  }
  await workspace.sql('update talent.application set deleted_at = now() where candidate_id = $1', [
    candidate.id,
  ]);
  await age(workspace, candidate, months);
  return candidate;
}

const addRule = async (covers, jurisdictionKey, months) =>
  (
    await officer.mutate(
      'retentionRuleCreate',
      { covers, jurisdictionKey, months },
      'retentionRule { id dueCount }',
    )
  ).retentionRule;

const idsOf = (rows) => rows.map(({ id }) => id);
const dueArrivals = async () =>
  (await officer.query('{ arrivalProposal { arrivals { id standing source { label } } } }'))
    .arrivals;

test('a jurisdiction’s rule is previewed, holds for its records as they were made, and yields to a longer one', async () => {
  const [{ job, location }, { job: elsewhere }] = [await jobIn('switzerland'), await jobIn(null)];
  const [swiss, both] = [
    await formerApplicant([job], 7),
    await formerApplicant([job, elsewhere], 7),
  ];
  const proposed = async () =>
    idsOf((await officer.query('{ retentionProposal { subjects { id } } }')).subjects);
  const isPast = async (candidate) =>
    new Date((await readCandidate(admin, candidate, 'retentionDueOn')).retentionDueOn) < new Date();

  expect(
    await officer.query(
      '{ retentionPreview(covers: CANDIDATES, jurisdictionKey: "switzerland", months: 6) }',
    ),
  ).toBe(1);
  expect(await proposed()).not.toContain(swiss.id);

  const rule = await addRule('CANDIDATES', 'switzerland', 6);
  expect(rule.dueCount).toBe(1);
  expect([await isPast(swiss), await isPast(both)]).toEqual([true, false]);

  await admin.mutate('locationUpdate', changeOf('location', location, { jurisdictionKey: 'us' }));
  const later = await formerApplicant([job], 7);
  expect((await proposed()).filter((id) => idsOf([swiss, both, later]).includes(id))).toEqual([
    swiss.id,
  ]);

  await officer.mutate('retentionRuleDelete', { retentionRuleId: rule.id });
  expect(await proposed()).not.toContain(swiss.id);
});

test('a jurisdiction has one rule of a kind, the default stays, and a recruiter sees none of it', async () => {
  await addRule('CANDIDATES', 'australia', 36);
  const [standard] = await officer.query('{ retentionRules { id } }');
  const recruiter = await workspace.person('recruiter');

  expect(
    await officer.refusal('retentionRuleCreate', {
      covers: 'CANDIDATES',
      jurisdictionKey: 'australia',
      months: 1,
    }),
  ).toEqual(['rule_exists']);
  expect(await officer.refusal('retentionRuleDelete', { retentionRuleId: standard.id })).toEqual([
    'default_rule_required',
  ]);
  await expect(recruiter.query('{ arrivalProposal { count } }')).rejects.toThrow(/permission/);
});

test('arrivals that became no candidate come due, unless they may be a held person’s', async () => {
  const email = `${unique('held')}@example.test`;
  await placeHold(officer, await loneCandidate(admin, { email }));
  const { job } = await jobIn('canada');
  await addRule('ARRIVALS', 'canada', 3);

  const [discarded, quarantined, waiting, filed, recent, canadian, held] = await Promise.all(
    [{}, {}, {}, {}, {}, { job }, { cv: { email } }].map((given) => uploadCv(admin, given)),
  );
  await resolveIntake(admin, discarded, { kind: 'REJECT_UNUSABLE', rejectReasonKey: 'spam' });
  await resolveIntake(admin, quarantined, { kind: 'QUARANTINE' });
  await resolveIntake(admin, filed);
  for (const one of [discarded, quarantined, waiting, filed, held])
    await ageArrival(workspace, one, 25);
  for (const one of [recent, canadian]) await ageArrival(workspace, one, 4);

  const due = await dueArrivals();
  const standingOf = (one) => due.find(({ id }) => id === one.id)?.standing ?? null;
  expect([discarded, quarantined, waiting, canadian].map(standingOf)).toEqual([
    'DISCARDED',
    'QUARANTINED',
    'WAITING',
    'WAITING',
  ]);
  expect([filed, recent, held].map(standingOf)).toEqual([null, null, null]);
  expect(
    await officer.refusal('arrivalPurgeStart', { intakeIds: idsOf([waiting, filed]) }),
  ).toEqual(['not_due']);

  const { erasedCount, receipt } = await purgeArrivals(officer, [discarded, quarantined, waiting]);
  expect(erasedCount).toBe(3);
  expect(receipt).toContainEqual({ title: 'Stored files', count: 3 });
  expect((await readIntake(admin, waiting)).displayName).toBe('Erased candidate');
  expect((await readIntake(admin, canadian)).displayName).toBe(canadian.displayName);
  expect(idsOf(await dueArrivals())).not.toContain(waiting.id);
});

test('no routine can start a purge of arrivals', async () => {
  await expect(
    workspace.sql(
      `insert into compliance.arrival_purge (intake_ids, requested_by_id) values ('{}', $1)`,
      [officer.id],
    ),
  ).rejects.toMatchObject({ constraint: 'only_a_person_erases' });
});
