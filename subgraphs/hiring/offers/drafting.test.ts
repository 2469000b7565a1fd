import { beforeAll, expect, test } from '@jest/globals';
import { moveStage, savePipeline } from '../../../test/kit/applications.ts';
import { setChain } from '../../../test/kit/approvals.ts';
import { daysFromNow } from '../../../test/kit/assignments.ts';
import { personOn } from '../../../test/kit/candidates.ts';
import { mergeOf, twins } from '../../../test/kit/duplicates.ts';
import { notified } from '../../../test/kit/notifications.ts';
import {
  draftOffer,
  euros,
  finalist,
  makeLetter,
  offerDesk,
  readOffer,
  readyOffer,
  submitOffer,
  termsOf,
} from '../../../test/kit/offers.ts';
import { createRole } from '../../../test/kit/roles.ts';
import { sharedWorkspace, unique } from '../../../test/kit/workspace.ts';

let workspace, admin, desk, recruiter, approver;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  desk = await offerDesk(workspace);
  ({ admin } = workspace);
  ({ recruiter, approver } = desk);
});

const revisionOf = async (offer, changes) => ({
  offerId: offer.id,
  expectedVersion: (await readOffer(admin, offer)).version,
  terms: termsOf(changes),
  changeReason: 'Raised to 80417',
});

test('sums are exact, and a version keeps the rate that it was made with', async () => {
  const { application } = await finalist(desk);
  const yen = { amount: '10000', currencyCode: 'JPY' };
  const terms = termsOf({
    baseSalary: { amount: '50000.1', currencyCode: 'CZK' },
    components: [{ componentKey: 'allowance', value: yen, frequency: 'MONTHLY' }],
    reportingCurrencyCode: 'JPY',
  });
  const input = { applicationId: application.id, terms };
  expect(await recruiter.refusal('offerCreate', input)).toEqual(['exchange_rate_missing']);

  const rate = { fromCode: 'CZK', toCode: 'JPY', rate: '7', asOfDate: '2025-01-02' };
  await admin.mutate('exchangeRateSet', { ...rate, rate: '1', asOfDate: '2025-01-01' });
  await admin.mutate('exchangeRateSet', { ...rate, rate: '2', asOfDate: '2999-01-01' });
  await admin.mutate('exchangeRateSet', rate);
  const offer = await draftOffer(recruiter, application, terms);
  await admin.mutate('exchangeRateSet', { ...rate, rate: '9' });

  const selection = `currentVersion { startDate baseSalary { amount } totalAnnualCost { amount }
    reportingAmounts { baseSalary { amount currencyCode } } exchangeRates { rate asOfDate } }`;
  expect((await readOffer(recruiter, offer, selection)).currentVersion).toEqual({
    startDate: terms.startDate,
    baseSalary: { amount: '50000.10' },
    totalAnnualCost: { amount: '67142.96' },
    reportingAmounts: { baseSalary: { amount: '350001', currencyCode: 'JPY' } },
    exchangeRates: [{ rate: '7', asOfDate: '2025-01-02' }],
  });
  expect(await recruiter.refusal('offerCreate', input)).toEqual(['live_offer_exists']);
});

test('an amount without its currency is refused, and the error names the field', async () => {
  const { application } = await finalist(desk);
  const create = (baseSalary) =>
    recruiter.attempt('offerCreate', {
      applicationId: application.id,
      terms: termsOf({ baseSalary }),
    });

  expect((await create({ amount: '50000', currencyCode: '' })).userErrors).toMatchObject([
    { path: 'terms.baseSalary.currencyCode', code: 'currency_required_with_amount' },
  ]);
  await expect(create({ amount: '50000' })).rejects.toThrow(/terms\.baseSalary.*currencyCode/);
});

test('nobody starts before the day of the deadline, as the letter states it', async () => {
  const place = { key: unique('auckland'), label: 'Auckland', defaultTimeZone: 'Pacific/Auckland' };
  const { location } = await admin.mutate('locationCreate', place, 'location { id }');
  const { application } = await finalist(desk);
  const [tenth, eleventh, twelfth] = [10, 11, 12].map((days) => daysFromNow(days).slice(0, 10));

  // In Auckland this is the morning of the eleventh day.
  const terms = { locationId: location.id, expiryAt: `${tenth}T20:00:00Z`, startDate: tenth };
  const early = { applicationId: application.id, terms: termsOf(terms) };
  expect((await recruiter.attempt('offerCreate', early)).userErrors).toMatchObject([
    {
      path: 'terms.startDate',
      code: 'start_before_deadline',
      message: expect.stringContaining('(Pacific/Auckland)'),
    },
  ]);

  const offer = await draftOffer(recruiter, application, { ...terms, startDate: eleventh });
  const extend = (expiryAt) =>
    recruiter.refusal('offerExtendExpiry', { offerId: offer.id, expiryAt });
  expect(await recruiter.refusal('offerRevise', await revisionOf(offer, terms))).toEqual([
    'start_before_deadline',
  ]);
  expect(await extend(`${twelfth}T06:00:00Z`)).toEqual(['start_before_deadline']);
  expect(await extend(`${eleventh}T06:00:00Z`)).toEqual([]);
});

test('no offer is begun in a stage after that of offers', async () => {
  const { application, job } = await finalist(desk);
  await savePipeline(admin, job, ['applied', 'offer', 'screening', 'hired']);
  const create = () =>
    recruiter.refusal('offerCreate', { applicationId: application.id, terms: termsOf() });

  await moveStage(recruiter, application, 'screening');
  expect(await create()).toEqual(['offer_not_permitted_in_stage']);
  await moveStage(recruiter, application, 'offer');
  expect(await create()).toEqual([]);
});

test('pay outside the job’s range takes a permission and a reason', async () => {
  const content = { salaryMin: euros('50000'), salaryMax: euros('70000') };
  const { application } = await finalist(desk, { content });
  const offerOf = (changes) => ({ applicationId: application.id, terms: termsOf(changes) });
  const justified = offerOf({ bandJustification: 'A rare skill' });

  const { userErrors } = await recruiter.attempt('offerCreate', justified);
  expect(userErrors).toMatchObject([
    { code: 'salary_outside_band', message: expect.stringContaining('up to EUR 70,000') },
  ]);
  expect(await admin.refusal('offerCreate', offerOf())).toEqual(['salary_outside_band']);
  expect(await admin.refusal('offerCreate', offerOf({ baseSalary: euros('60000.001') }))).toEqual([
    'amount_scale_mismatch',
  ]);
  expect(await admin.refusal('offerCreate', justified)).toEqual([]);
});

test('nobody approves an offer that they had a hand in, not even an administrator', async () => {
  const department = await workspace.department();
  const other = await workspace.person('hr_admin');
  const { application } = await finalist({ department, recruiter: admin });
  const offer = await draftOffer(admin, application);

  const naming = ({ id }) => ({ offerId: offer.id, standInId: id });
  expect(await admin.refusal('offerSubmit', naming({}))).toEqual(['self_approval']);
  expect(await admin.refusal('offerSubmit', naming(admin))).toEqual(['self_approval']);

  const [step] = await submitOffer(admin, offer, other.id);
  expect(await admin.refusal('offerApprove', step)).toEqual(['self_approval_blocked']);

  await other.mutate('offerRevise', await revisionOf(offer));
  expect(await other.refusal('offerSubmit', naming(admin))).toEqual(['self_approval']);
});

test('steps are decided in order, and a change restarts the chain and voids the letter', async () => {
  const own = await offerDesk(workspace);
  await setChain(admin, own.department, [own.approver, admin], 'OFFER', 1);
  const offer = await draftOffer(own.recruiter, (await finalist(own)).application);
  await makeLetter(own.recruiter, offer);

  const [first, second] = await submitOffer(own.recruiter, offer);
  await notified(own.approver, 'offer_awaits_approval');
  expect(await admin.refusal('offerApprove', second)).toEqual(['approval_out_of_order']);
  await own.approver.mutate('offerApprove', first);

  await own.recruiter.mutate(
    'offerRevise',
    await revisionOf(offer, { baseSalary: euros('80417') }),
  );
  expect(await admin.refusal('offerApprove', second)).toEqual(['approval_step_closed']);
  expect(await readOffer(admin, offer, 'status versionCount letter { id }')).toEqual({
    status: 'DRAFT',
    versionCount: 2,
    letter: null,
  });

  const [again] = await submitOffer(own.recruiter, offer);
  await own.approver.mutate('offerReject', { ...again, reason: 'Too much' });
  expect(await own.recruiter.refusal('offerSubmit', { offerId: offer.id })).toEqual([
    'version_rejected',
  ]);
});

test('a merge cannot end an application that has a live offer', async () => {
  const { recruiter: own, first, second } = await twins(workspace);
  await draftOffer(own, second.application);

  const input = await mergeOf(admin, first.candidate, second.candidate);
  expect(await admin.refusal('candidateMerge', input)).toEqual([
    'merge_would_supersede_live_application',
  ]);
});

test('an interviewer sees no offer, and pay is withheld from a role without it', async () => {
  const { offer, application, job } = await readyOffer(desk);
  await recruiter.mutate('offerRevise', await revisionOf(offer, { baseSalary: euros('80417') }));
  const [step] = await submitOffer(recruiter, offer);
  await approver.mutate('offerApprove', { ...step, comment: 'Fine at 80417' });

  const text =
    'query ($id: ID!) { application(id: $id) { offers { id } job { approvals { id } } } }';
  const interviewer = await personOn(workspace, application);
  expect(await interviewer.query(text, { id: application.id })).toEqual({
    offers: [],
    job: { approvals: [] },
  });
  const titlesFor = async (person) =>
    (
      await person.query(
        'query ($id: ID!) { timeline(applicationId: $id, kinds: ["offer"]) { nodes { title } } }',
        { id: application.id },
      )
    ).nodes;
  expect(await titlesFor(interviewer)).toEqual([]);
  expect(await titlesFor(recruiter)).toContainEqual({ title: 'Offer approved' });

  const outsider = await workspace.person('recruiter', {
    department: await workspace.department(),
  });
  expect(await readOffer(outsider, offer)).toBeNull();

  const permissions = ['job.read', 'job.read_compensation', 'application.read', 'offer.read'];
  const clerk = await workspace.person((await createRole(admin, { permissions })).key);
  const selection = 'status currentVersion { id } versions { id } letter { id } restrictedFields';
  expect(await readOffer(clerk, offer, selection)).toEqual({
    status: 'APPROVED',
    restrictedFields: expect.arrayContaining(['currentVersion', 'versions', 'letter']),
  });

  const logged = await workspace.sql(
    `select action, facts, reason from compliance.audit_event
     left join compliance.audit_detail on event_id = id
     where job_id = $1 or entity_type like 'offer%' or entity_type like 'approval%'`,
    [job.id],
  );
  expect(logged.map(({ action }) => action)).toEqual(
    expect.arrayContaining(['offer_version.created', 'offer.viewed', 'approval.step_approved']),
  );
  expect(JSON.stringify(logged)).not.toMatch(/\b(73519|80417)\b/);
});
