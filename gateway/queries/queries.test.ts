import { afterAll, beforeAll, describe, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { moveStage, oneApplication } from '../../test/kit/applications.ts';
import { draftJob } from '../../test/kit/jobs.ts';
import { createToken } from '../../test/kit/tokens.ts';
import { eventually, sharedWorkspace, unique } from '../../test/kit/workspace.ts';

let workspace, desk, token;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  desk = await oneApplication(workspace);
  token = await createToken(desk.recruiter);
});

const json = async (path, reader = token) => (await reader.request(`/queries/${path}`)).json();
const csv = async (path, reader = token) =>
  parse(await (await reader.request(`/queries/${path}`)).text(), { columns: true, bom: true });

test.each(['', '/jobs', '/nothing', '/a/b', '/jobs?format=xml'])(
  'a stranger gets 401 at /queries%s',
  async (path) => {
    const ask = (headers) => workspace.stranger().request(`/queries${path}`, { headers });
    const responses = [await ask({}), await ask({ authorization: 'Bearer tfp_0' })];

    expect(responses.map(({ status }) => status)).toEqual([401, 401]);
    expect(responses[0].headers.get('www-authenticate')).toMatch(/^Bearer/);
  },
);

test('JSON and CSV hold the same rows, to a token and to a session', async () => {
  const { columns, rows, rowCount } = await json('applications');
  const [line] = await csv('applications?format=CSV', desk.recruiter);
  const negotiated = await token.request('/queries/jobs', { headers: { accept: 'text/csv' } });

  expect(rowCount).toBe(1);
  expect(rows).toMatchObject([{ id: desk.application.id, 'job.id': desk.job.id, withheld: [] }]);
  expect(Object.keys(line)).toEqual([...columns, 'withheld']);
  expect(line).toMatchObject({ id: desk.application.id, 'stage.key': rows[0]['stage.key'] });
  expect(negotiated.headers.get('content-type')).toMatch(/^text\/csv/);
});

test('a nested list gives a row for each item', async () => {
  await moveStage(desk.recruiter, desk.application, 'screening');
  const { rows } = await json('stageHistory');

  expect(rows.map(({ applicationId }) => applicationId)).toEqual(
    Array(2).fill(desk.application.id),
  );
  expect(rows.map((row) => row['stage.key'])).toContain('screening');
});

test('a metric keeps its suppression', async () => {
  const row = await eventually(async () =>
    (await json('metricTotals?metric=kpis')).rows.find(
      (one) => one.measure === 'applications' && one['total.isSuppressed'],
    ),
  );

  expect(row).toMatchObject({ 'total.value': null, 'total.n': null });
});

test('a cell never becomes a formula', async () => {
  const job = await draftJob(desk.recruiter, desk.department, { title: '=1+1;@SUM("a")' });

  expect(await csv(`job?id=${job.id}&format=csv`)).toMatchObject([{ title: `'=1+1;'@SUM("a")` }]);
  expect((await json(`job?id=${job.id}`)).rows).toMatchObject([{ title: '=1+1;@SUM("a")' }]);
});

test('a withheld field is named as withheld, and an empty one is not', async () => {
  const executive = await createToken(await workspace.person('executive'));
  const [row] = (await json(`job?id=${desk.job.id}`, executive)).rows;
  const [line] = await csv(`job?id=${desk.job.id}&format=csv`, executive);

  expect(row.withheld).toContain('currentVersion.salaryMin.amount');
  expect(Object.keys(row)).not.toContain('currentVersion.salaryMin.amount');
  expect(row.closedAt).toBeNull();
  expect(line).toMatchObject({
    'currentVersion.salaryMin.amount': '',
    withheld: row.withheld.join('; '),
  });
});

describe('a table of several pages', () => {
  let ids;

  beforeAll(async () => {
    const crowd = await workspace.sql(
      `insert into identity.app_user (email, display_name, is_active, deactivated_at)
       select $1 || n || '@example.test', 'Same Name', false, now() from generate_series(1, 230) as n
       returning id`,
      [unique('crowd')],
    );
    ids = crowd.map(({ id }) => id);
  });

  afterAll(async () => {
    await workspace.sql('drop function if exists identity.expire_on_run cascade');
    await workspace.sql('delete from identity.app_user where id = any($1)', [ids]);
  });

  test('is read to its end, each row once', async () => {
    const { rows } = await json('colleagues?isActive=false');
    const found = rows.map(({ id }) => id).filter((id) => ids.includes(id));

    expect(found.toSorted()).toEqual(ids.toSorted());
  });

  test('breaks off, and is not taken for whole, when its token ends after the first page', async () => {
    const ending = await createToken(desk.recruiter);
    await workspace.sql(`
      create function identity.expire_on_run() returns trigger language plpgsql as $$ begin
        update identity.personal_token set expires_at = now() where id = new.entity_id;
        return null;
      end $$;
      create trigger expire after insert on compliance.audit_event for each row
        when (new.action = 'named_query.ran' and new.entity_id = '${ending.id}')
        execute function identity.expire_on_run()`);

    await expect(csv('colleagues?format=csv', ending)).rejects.toThrow(/terminated|fetch failed/);
    expect(
      await workspace.sql(
        `select facts from compliance.audit_event where action = 'named_query.finished' and entity_id = $1`,
        [ending.id],
      ),
    ).toMatchObject([{ facts: { row_count: 100, is_complete: false } }]);
  });
});

test('parameters are typed, and a range includes its last day', async () => {
  const today = (await json('applications')).rows[0].appliedAt.slice(0, 10);
  const count = async (search) => (await json(`applications?${search}`)).rowCount;

  expect(await count(`from=${today}&to=${today}&isActive=TRUE&jobId=${desk.job.id}`)).toBe(1);
  expect(await count('to=2020-01-01T10:00:00+02:00')).toBe(0);
  expect((await json('arrivals?state=resolved_new_candidate,received')).error).toBeUndefined();
});

test('bad parameters are refused, each by name', async () => {
  const response = await token.request(
    '/queries/interviews?job=1&jobId=&status=soon&from=31/03/2026',
  );
  const { error } = await response.json();

  expect([response.status, error.code]).toEqual([400, 'parameter_invalid']);
  expect(error.message.match(/"\w+"/g)).toEqual(['"job"', '"jobId"', '"status"', '"from"']);
  expect((await json('job')).error.message).toMatch(/^"id" is required/);
  expect((await json('jobs?format=xml')).error.message).toMatch(/^"format"/);
  expect((await json('jobs?after=x')).error.message).toMatch(/^"after" is not/);
  expect((await json('nothing')).error.code).toBe('not_found');
});

test('a run, its size and a refusal are audited, with the token', async () => {
  const audited = await createToken(desk.recruiter);
  await json(`applications?jobId=${desk.job.id}`, audited);
  await json('candidates', audited);

  const events = await workspace.sql(
    `select action, facts, denial_reason from compliance.audit_event
     where entity_id = $1 and actor_user_id = $2 and action like 'named%' order by occurred_at`,
    [audited.id, desk.recruiter.id],
  );
  expect(events).toMatchObject([
    {
      action: 'named_query.ran',
      facts: { query: 'applications', parameters: { jobId: desk.job.id } },
    },
    { action: 'named_query.finished', facts: { row_count: 1, is_complete: true } },
    { facts: { query: 'candidates' }, denial_reason: 'permission_denied' },
  ]);
});

test('the list of candidates is an export: it takes that permission, five times an hour', async () => {
  const exporter = await createToken(await workspace.person('hr_admin'));
  const statuses = [];
  for (const reader of [token, ...Array(6).fill(exporter)]) {
    statuses.push((await reader.request('/queries/candidates?tags=nobody')).status);
  }

  expect(statuses).toEqual([403, 200, 200, 200, 200, 200, 429]);
});
