import { afterAll, beforeAll, beforeEach, expect, test } from '@jest/globals';
import { draftJob, moveJob, openJob, reviseJob } from '../../../test/kit/jobs.ts';
import { isSignedWith, postJob, startReceiver } from '../../../test/kit/publications.ts';
import { eventually, ownWorkspace } from '../../../test/kit/workspace.ts';

const BOARD = { platformKey: 'board' };
let workspace, admin, department, recruiter, receiver, platform;

async function testPlatform() {
  const { asyncJob } = await admin.mutate(
    'publicationPlatformTest',
    { platformId: platform.id },
    'asyncJob { id }',
  );
  await eventually(
    async () => (await admin.query(`{ asyncJob(id: "${asyncJob.id}") { isFinished } }`)).isFinished,
  );
}

beforeAll(async () => {
  receiver = await startReceiver();
  workspace = await ownWorkspace({ env: { TALENTFLOW_WEBHOOK_HOSTS: receiver.host } });
  admin = workspace.admin;
  department = await workspace.department();
  recruiter = await workspace.person('recruiter', { department });

  const input = { key: 'board', label: 'Board', url: receiver.url };
  ({ platform } = await admin.mutate(
    'publicationPlatformCreate',
    input,
    'platform { id signingSecret }',
  ));
});
afterAll(() => Promise.all([workspace.stop(), receiver.stop()]));

beforeEach(() => {
  receiver.answer = () => [200, { id: 77, url: 'javascript:alert(1)' }];
  return testPlatform();
});

const messagesAbout = ({ id }) => receiver.messages.filter(({ data }) => data.id === id);

const reaches = ({ id }, state) =>
  eventually(async () => {
    const found = await admin.query(
      `{ publication(id: "${id}") { state externalId externalUrl attempts { error } } }`,
    );
    return found.state === state && found;
  });

const post = (person, job, terms) =>
  person.refusal('publicationCreate', { jobVersionId: job.currentVersion.id, ...terms });

test('a platform gets a signed posting, keeps its version, and is told when the job closes', async () => {
  const job = await openJob(recruiter, department, {
    salaryMin: { amount: '51234', currencyCode: 'EUR' },
  });
  const publication = await postJob(admin, job, BOARD);
  expect(await reaches(publication, 'LIVE')).toMatchObject({ externalId: '77', externalUrl: null });

  const [message] = messagesAbout(publication);
  expect(isSignedWith(platform.signingSecret, message)).toBe(true);
  expect(message.data).toMatchObject({ title: job.title, salaryMin: null });

  const next = await reviseJob(recruiter, job, { title: 'Renamed' });
  const published = await recruiter.mutate(
    'jobVersionPublish',
    { jobVersionId: next.id },
    'job { id version }',
  );
  const pageAt = async (path) => (await workspace.stranger().request(path)).text();
  expect(await pageAt(`/careers/${publication.id}`)).toContain(job.title);
  expect(await pageAt('/careers')).not.toContain(publication.id);

  await moveJob(recruiter, published.job, 'closed_cancelled');
  expect(await eventually(() => messagesAbout(publication)[1])).toMatchObject({
    type: 'publication.removed',
    data: { externalId: '77' },
  });
});

test('a failed attempt is kept, and repeated under the same id', async () => {
  const statuses = [503];
  receiver.answer = () => [statuses.pop() ?? 200, {}];
  const publication = await postJob(admin, await openJob(recruiter, department), BOARD);

  const { attempts } = await reaches(publication, 'LIVE');
  const [first, second] = messagesAbout(publication);
  expect(attempts).toEqual([{ error: null }, { error: 'The receiver answered with status 503.' }]);
  expect(second.headers['webhook-id']).toBe(first.headers['webhook-id']);
});

test('a redirect is not followed, and a failing platform takes no more postings', async () => {
  receiver.answer = () => [307, {}, { location: receiver.url }];
  const job = await openJob(recruiter, department);
  const publication = await postJob(admin, job, BOARD);

  await reaches(publication, 'FAILED');
  expect(messagesAbout(publication)).toHaveLength(1);
  expect(await post(admin, job, BOARD)).toEqual(['platform_credentials_unavailable']);

  await moveJob(recruiter, job, 'closed_cancelled');
  expect((await eventually(() => messagesAbout(publication)[1])).type).toBe('publication.removed');
});

test('a posting taken down while its platform is answering stays down', async () => {
  receiver.answer = async ({ type, data }) => {
    if (type === 'publication.published')
      await admin.mutate('publicationUnpublish', { publicationId: data.id });
    return [200, {}];
  };
  const publication = await postJob(admin, await openJob(recruiter, department), BOARD);

  expect((await eventually(() => messagesAbout(publication)[1])).type).toBe('publication.removed');
  await reaches(publication, 'REMOVED');
});

test('only the published version of an open job is posted, once, by those who may', async () => {
  const job = await openJob(recruiter, department);
  const draft = { currentVersion: await reviseJob(recruiter, job) };

  expect(await post(recruiter, await draftJob(recruiter, department))).toEqual(['job_not_open']);
  expect(await post(recruiter, draft)).toEqual(['version_not_published']);
  expect(await post(recruiter, job, BOARD)).toEqual(['permission_denied']);
  expect(
    await post(admin, job, { ...BOARD, isInternalOnly: true, expiresOn: '2020-01-01' }),
  ).toEqual(['out_of_range', 'internal_only_refuses_platform']);
  expect((await Promise.all([post(recruiter, job), post(admin, job)])).flat()).toEqual([
    'publication_already_live',
  ]);
});

test('a recruiter sees neither a platform’s secret nor postings out of scope', async () => {
  const { id } = await postJob(admin, await openJob(admin, await workspace.department()));

  expect(await recruiter.query(`{ publication(id: "${id}") { id } }`)).toBeNull();
  expect(await recruiter.query('{ publicationPlatforms { key url signingSecret } }')).toEqual([
    { key: 'careers_site' },
    { key: 'board' },
  ]);
});

test('a change of cost is for those who may spend, and is audited', async () => {
  const job = await openJob(recruiter, department);
  const { id } = await postJob(admin, job, { ...BOARD, costBand: 'LOW' });
  const input = { publicationId: id, costBand: 'HIGH', reason: 'Promoted' };

  await expect(recruiter.mutate('publicationChangeCost', input)).rejects.toMatchObject({
    code: 'permission_denied',
  });
  expect(
    await admin.mutate('publicationChangeCost', input, 'publication { costBand }'),
  ).toMatchObject({ publication: { costBand: 'HIGH' } });

  const events = await workspace.sql(
    `select facts from compliance.audit_event where entity_id = $1 and operation = 'publicationChangeCost'`,
    [id],
  );
  expect(JSON.stringify(events)).toMatch(/"cost_band":\{(?=[^}]*"from":"LOW")(?=[^}]*"to":"HIGH")/);
});
