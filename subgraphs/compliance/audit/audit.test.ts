import { randomUUID } from 'node:crypto';
import { beforeAll, expect, test } from '@jest/globals';
import { sentences } from '../../../test/kit/audit.ts';
import { draftJob, moveJob, openJob } from '../../../test/kit/jobs.ts';
import { sharedWorkspace } from '../../../test/kit/workspace.ts';

let workspace, department, recruiter, compliance;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  department = await workspace.department();
  recruiter = await workspace.person('recruiter', { department, name: 'Rafael Moreno' });
  compliance = await workspace.person('compliance', { name: 'Chloé Marchand' });
});

const search = async (person, filter, selection, grouped = true) =>
  (
    await person.query(
      `query ($filter: AuditEventFilter, $grouped: Boolean) {
        auditEvents(filter: $filter, grouped: $grouped) { nodes { ${selection} } } }`,
      { filter, grouped },
    )
  ).nodes;

test('the rows that one request writes read as one sentence', async () => {
  const { referenceCode } = await openJob(recruiter, department);

  expect(await sentences(compliance, { referenceCode, actorUserId: recruiter.id })).toEqual([
    `Rafael Moreno opened ${referenceCode}`,
    `Rafael Moreno drafted ${referenceCode}, Backend Engineer`,
  ]);

  const [, drafted] = await search(compliance, { referenceCode }, 'groupId otherEventCount');
  const all = await search(compliance, { groupId: drafted.groupId }, 'sentence', false);
  expect(all).toHaveLength(drafted.otherEventCount + 1);
  expect(all).toContainEqual({ sentence: `Rafael Moreno wrote version 1 of ${referenceCode}` });
});

test('a reference code is found however it is typed, and an unknown one finds nothing', async () => {
  const { referenceCode } = await draftJob(recruiter, department);
  const typed = ` ${referenceCode.toLowerCase().replace('-', ' ')}`;

  expect(await sentences(compliance, { referenceCode: typed })).toHaveLength(1);
  expect(await sentences(compliance, { referenceCode: 'JOB-0' })).toEqual([]);
});

test('giving a role is high-risk, and adding a department is not', async () => {
  const filter = { actorUserId: workspace.admin.id, isHighRisk: true };

  expect(await sentences(compliance, filter)).toEqual([
    expect.stringContaining('Ada Admin gave Chloé Marchand the role'),
    expect.stringContaining('Ada Admin gave Rafael Moreno the role'),
  ]);
});

test('reusing a request id does not hide one action under another', async () => {
  const requestId = randomUUID();
  for (const key of ['a', 'b']) {
    const query = `mutation { departmentCreate(
      input: { key: "${key}${requestId.slice(0, 8)}", label: "Unit ${key}" }
      idempotencyKey: "${randomUUID()}") { userErrors { code } } }`;
    await workspace.admin.post('/graphql', { query }, { 'x-request-id': requestId });
  }

  expect(await sentences(compliance, { requestId })).toEqual([
    'Ada Admin added the department Unit b',
    'Ada Admin added the department Unit a',
  ]);
});

test('only audit.read opens the log, and both a read and a refusal are recorded', async () => {
  const outsider = await workspace.person('hr_admin', { name: 'Ines Duarte' });
  await expect(sentences(outsider, {})).rejects.toMatchObject({ code: 'permission_denied' });

  expect(await sentences(compliance, { actorUserId: outsider.id, outcome: 'DENIED' })).toEqual([
    'Ines Duarte was refused: tried to read audit events without permission',
  ]);
  expect((await sentences(compliance, { actorUserId: compliance.id }))[0]).toBe(
    'Chloé Marchand searched the audit log for what Ines Duarte did',
  );
});

test('a refused change says what was tried, and why it was refused', async () => {
  const job = await draftJob(recruiter, department);
  await moveJob(recruiter, job, 'open');
  await expect(moveJob(recruiter, job, 'on_hold')).rejects.toThrow('stale_resource');

  expect(await sentences(compliance, { entityId: job.id, outcome: 'DENIED' })).toEqual([
    `Rafael Moreno was refused: tried to change the status of ${job.referenceCode} after it had been changed by someone else`,
  ]);
});

test('a reference links only to what the reader may open', async () => {
  const job = await draftJob(recruiter, department);
  const linksFor = async (person) =>
    (
      await search(person, { referenceCode: job.referenceCode }, 'phrases { job { id } }')
    )[0].phrases
      .map((phrase) => phrase.job?.id)
      .filter(Boolean);

  expect(await linksFor(workspace.admin)).toEqual([job.id]);
  expect(await linksFor(compliance)).toEqual([]);
});

test('an event shows what changed, and conceals what may be personal', async () => {
  const job = await draftJob(recruiter, department);
  const filter = { referenceCode: job.referenceCode, action: 'job_version.created' };
  const [{ changes }] = await search(compliance, filter, 'changes { label to isConcealed }');

  expect(changes).toContainEqual({ label: 'Employment type', to: 'Full-time', isConcealed: false });
  expect(changes).toContainEqual({ label: 'Description', to: null, isConcealed: true });
});

test('a search covers at most 90 days, unless it names a thing', async () => {
  const occurredFrom = new Date(Date.now() - 91 * 86_400_000).toISOString();
  const { referenceCode } = await draftJob(recruiter, department);

  await expect(sentences(compliance, { occurredFrom })).rejects.toMatchObject({
    code: 'window_too_long',
  });
  expect(await sentences(compliance, { occurredFrom, referenceCode })).toHaveLength(1);
});
