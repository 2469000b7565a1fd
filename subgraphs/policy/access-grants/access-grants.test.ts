import { beforeAll, expect, test } from '@jest/globals';
import { readApplication } from '../../../test/kit/applications.ts';
import { sentences } from '../../../test/kit/audit.ts';
import { apply, resolveIntake, uploadCv } from '../../../test/kit/intake.ts';
import { readInterview, schedule } from '../../../test/kit/interviews.ts';
import { openJob } from '../../../test/kit/jobs.ts';
import { notified } from '../../../test/kit/notifications.ts';
import { draftOffer, finalist, offerDesk, readOffer } from '../../../test/kit/offers.ts';
import { createRole, giveRole, grantOf } from '../../../test/kit/roles.ts';
import { sharedWorkspace } from '../../../test/kit/workspace.ts';

let workspace, admin, job, department;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  ({ admin } = workspace);
  department = await workspace.department();
  job = await openJob(admin, department);
});

const permissionsOf = async (person) =>
  (await person.query('{ viewer { permissions } }')).permissions;

test('a grant lets its holder read and not change, until it is revoked', async () => {
  const guest = await workspace.person(null);
  const input = grantOf(guest, job, { roleKey: 'admin', days: 30 });
  const { accessGrants } = await admin.mutate('accessGrantCreate', input, 'accessGrants { id }');

  expect((await guest.query('{ jobs { nodes { id } } }')).nodes).toEqual([{ id: job.id }]);
  expect((await permissionsOf(guest)).filter((name) => !/\.(read|download)/.test(name))).toEqual(
    [],
  );
  expect((await guest.query('{ accessGrants { nodes { id } } }')).nodes).toEqual([]);

  await admin.mutate('accessGrantRevoke', { accessGrantId: accessGrants[0].id });
  expect(await permissionsOf(guest)).toEqual([]);
});

test('a grant needs a reason, and lasts 30 days at most', async () => {
  const input = grantOf(await workspace.person(null), job, { days: 31, reason: ' ' });

  expect(await admin.refusal('accessGrantCreate', input)).toEqual(['out_of_range', 'required']);
});

test('nobody grants to themselves, beyond their scope, or more than they read', async () => {
  const role = await createRole(admin, { permissions: ['access.grant', 'job.read'] });
  const [granter, guest] = [await workspace.person('executive'), await workspace.person(null)];
  await giveRole(admin, granter, role.key, { scopeType: 'DEPARTMENT', scopeId: department.id });
  const elsewhere = await openJob(admin, await workspace.department());
  const refusal = (...terms) => granter.refusal('accessGrantCreate', grantOf(...terms));
  const least = { roleKey: 'executive' };

  expect(await refusal(granter, job, least)).toEqual(['privilege_escalation_blocked']);
  expect(await refusal(guest, job)).toEqual(['privilege_escalation_blocked']);
  expect(await refusal(guest, elsewhere, least)).toEqual(['permission_denied']);
  expect(await refusal(guest, job, least)).toEqual([]);
});

test('a grant on a candidate opens those of their applications that its author may grant', async () => {
  const [here, there] = [
    await openJob(admin, department),
    await openJob(admin, await workspace.department()),
  ];
  const { candidate, application } = await apply(admin, here);
  await admin.mutate('applicationCreate', { candidateId: candidate.id, jobId: there.id });
  await apply(admin, here);

  const granter = await workspace.person('hr_admin', { department });
  const [guest, second] = [await workspace.person(null), await workspace.person(null)];
  const share = (author, person) =>
    author.mutate(
      'accessGrantCreate',
      grantOf(person, candidate, { scopeType: 'CANDIDATE' }),
      'accessGrants { scope { scopeId } }',
    );

  expect((await share(granter, guest)).accessGrants).toEqual([
    { scope: { scopeId: application.id } },
  ]);
  expect((await guest.query('{ applications { nodes { id } } }')).nodes).toEqual([
    { id: application.id },
  ]);
  expect((await guest.query('{ candidates { nodes { id } } }')).nodes).toEqual([
    { id: candidate.id },
  ]);

  await share(admin, second);
  expect((await second.query('{ applications { nodes { id } } }')).nodes).toHaveLength(2);
});

test('a candidate with no application, or out of scope, cannot be granted', async () => {
  const { candidate } = await resolveIntake(admin, await uploadCv(admin));
  const granter = await workspace.person('hr_admin', { department });
  const input = grantOf(await workspace.person(null), candidate, { scopeType: 'CANDIDATE' });

  expect(await admin.refusal('accessGrantCreate', input)).toEqual(['no_application']);
  expect(await granter.refusal('accessGrantCreate', input)).toEqual(['not_found']);
});

test.each([
  [
    'INTERVIEW',
    readInterview,
    async ({ recruiter }, application) =>
      schedule(recruiter, application, [await workspace.person('interviewer')]),
  ],
  ['OFFER', readOffer, ({ recruiter }, application) => draftOffer(recruiter, application)],
])(
  'a grant on an %s opens its application alone, by a role that shows it',
  async (scopeType, read, make) => {
    const desk = await offerDesk(workspace);
    const { job: own, application } = await finalist(desk);
    await apply(desk.recruiter, own);
    const subject = await make(desk, application);
    const guest = await workspace.person(null);
    const input = grantOf(guest, subject, { scopeType, roleKey: 'hiring_manager' });
    const outsider = await workspace.person('hr_admin', { department });
    const refusal = (author, changes) =>
      author.refusal('accessGrantCreate', { ...input, ...changes });

    expect(await refusal(outsider)).toEqual(['not_found']);
    expect(await refusal(admin, { scopeId: application.id })).toEqual(['not_found']);
    expect(await refusal(admin, { scopeId: 'nothing' })).toEqual(['not_found']);
    expect(await refusal(admin, { roleKey: 'executive' })).toEqual(['role_incompatible']);

    expect(await refusal(admin)).toEqual([]);
    expect(await read(guest, subject, 'id')).toEqual({ id: subject.id });
    expect((await guest.query('{ applications { nodes { id } } }')).nodes).toEqual([
      { id: application.id },
    ]);
  },
);

test('an interview shared as an interviewer sees it shows no pay, score, contact or offer', async () => {
  const desk = await offerDesk(workspace);
  const { application } = await finalist(desk);
  const panel = [await workspace.person('interviewer')];
  const interview = await schedule(desk.recruiter, application, panel);
  const offer = await draftOffer(desk.recruiter, application);
  const guest = await workspace.person(null, { name: 'Gil Guest' });
  const asInterviewer = (subject, scopeType) =>
    grantOf(guest, subject, { scopeType, roleKey: 'interviewer' });

  expect(await admin.refusal('accessGrantCreate', asInterviewer(offer, 'OFFER'))).toEqual([
    'role_incompatible',
  ]);
  const { accessGrants } = await admin.mutate(
    'accessGrantCreate',
    asInterviewer(interview, 'INTERVIEW'),
    'accessGrants { id }',
  );

  expect(await readInterview(guest, interview, 'id meetingUrl')).toEqual({ id: interview.id });
  expect(
    await readApplication(
      guest,
      application,
      'offers { id } currentScore { id } candidate { displayName emails { id } }',
    ),
  ).toEqual({ offers: [], candidate: { displayName: expect.any(String) } });
  expect(await notified(guest, 'access_granted')).toMatchObject({
    link: `/interviews/${interview.id}`,
  });
  expect(await sentences(admin, { entityId: accessGrants[0].id })).toEqual([
    `Ada Admin shared an interview of ${application.referenceCode} with Gil Guest, to read as Interviewer for a while`,
  ]);
});
