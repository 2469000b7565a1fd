import { beforeAll, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import excel from 'exceljs';
import { runReport, saveReport } from '../../../test/kit/analytics.ts';
import { eventually, sharedWorkspace, unique } from '../../../test/kit/workspace.ts';
import { applied, plantJob, SPRING, times } from '../analytics/fixtures/spring.ts';

const BY_DEPARTMENT = { key: 'KPIS', ...SPRING, granularity: 'QUARTER', groupBy: ['DEPARTMENT'] };

let workspace, north, south, rita, sam;
beforeAll(async () => {
  workspace = await sharedWorkspace();
  north = await workspace.department(`=1+1 ${unique('North')}`);
  south = await workspace.department();
  rita = await workspace.person('recruiter', { department: north });
  sam = await workspace.person('recruiter', { department: south });

  await plantJob(
    workspace,
    north,
    rita,
    times(7, () => applied(1, 'referral', '')),
  );
  await plantJob(
    workspace,
    south,
    sam,
    times(3, () => applied(1, 'referral', '')),
  );
});

async function download(person, run) {
  const { url } = await person.mutate('reportRunDownload', { reportRunId: run.id }, 'url');
  return Buffer.from(await (await person.request(url)).arrayBuffer());
}

const rowsOf = async (person, run) =>
  parse(await download(person, run), { bom: true, columns: true });
const readReport = (person, { id }, selection = 'name') =>
  person.query(`query ($id: ID!) { report(id: $id) { ${selection} } }`, { id });

test('a shared report gives each their own figures, above the floor, and names stay text', async () => {
  const report = await saveReport(rita, BY_DEPARTMENT, { isShared: true });
  const [ritas, sams] = [await runReport(rita, report), await runReport(sam, report)];

  expect((await rowsOf(rita, ritas))[0]).toMatchObject({
    Department: `'${north.label}`,
    Period: '2024-01-01',
    Applications: '7',
  });
  expect(new Set((await rowsOf(sam, sams)).map((row) => row.Applications))).toEqual(
    new Set(['Hidden']),
  );
  expect(await sam.refusal('reportRunDownload', { reportRunId: ritas.id })).toEqual(['not_found']);
});

test('in a workbook, figures are numbers and no cell is a formula', async () => {
  const run = await runReport(rita, await saveReport(rita, BY_DEPARTMENT), 'XLSX');
  const book = await new excel.Workbook().xlsx.load(await download(rita, run));

  expect(book.worksheets[0].getRow(2).values.slice(1, 4)).toEqual([north.label, '2024-01-01', 7]);
});

test('saving, running and each download are audited', async () => {
  const report = await saveReport(rita);
  const run = await runReport(rita, report);
  await download(rita, run);
  await download(rita, run);

  const events = await workspace.sql(
    'select action from compliance.audit_event where entity_id = any($1) and actor_user_id = $2 order by id',
    [[report.id, run.id], rita.id],
  );
  expect(events.map(({ action }) => action)).toEqual([
    'report.created',
    'report_run.created',
    'report_run.downloaded',
    'report_run.downloaded',
  ]);
});

test('a download is an export: five an hour, and the log says what each took', async () => {
  const analyst = await workspace.person('recruiter', { department: north });
  const run = await runReport(analyst, await saveReport(analyst));
  const take = () => analyst.refusal('reportRunDownload', { reportRunId: run.id });

  for (let count = 0; count < 5; count++) expect(await take()).toEqual([]);
  expect(await take()).toEqual(['rate_limited']);

  const events = await workspace.sql(
    "select facts from compliance.audit_event where entity_id = $1 and action = 'report_run.downloaded'",
    [run.id],
  );
  expect(events).toMatchObject(times(5, () => ({ facts: { metric: 'KPIS', format: 'CSV' } })));
});

test('a report is private until shared, and only its owner changes or deletes it', async () => {
  const report = await saveReport(rita);
  const reportId = report.id;
  expect(await readReport(sam, report)).toBeNull();

  await rita.mutate('reportUpdate', { reportId, expectedVersion: 1, isShared: true });
  await runReport(sam, report);
  expect(await sam.refusal('reportUpdate', { reportId, expectedVersion: 2, name: 'Mine' })).toEqual(
    ['permission_denied'],
  );
  expect(await sam.refusal('reportDelete', { reportId })).toEqual(['permission_denied']);

  await rita.mutate('reportDelete', { reportId });
  expect(await readReport(sam, report)).toBeNull();
});

test('sharing lends no permission', async () => {
  const report = await saveReport(workspace.admin, { key: 'OFFER_OUTCOMES' }, { isShared: true });
  const schedule = {
    reportId: report.id,
    expectedVersion: 1,
    cadence: 'DAILY',
    recipientIds: [rita.id],
  };

  expect(await rita.refusal('reportRun', { reportId: report.id })).toEqual(['not_found']);
  expect(await workspace.admin.refusal('reportSchedule', schedule)).toEqual([
    'recipient_lacks_access',
  ]);
});

test('a question that could not be answered is not saved', async () => {
  const question = { key: 'FUNNEL', groupBy: ['AGE'] };

  expect(await rita.refusal('reportCreate', { name: ' ', question })).toEqual([
    'required',
    'unknown_dimension',
  ]);
});

test('a file is refused once its reader’s scope has narrowed', async () => {
  const mover = await workspace.person('recruiter', { department: north });
  const run = await runReport(mover, await saveReport(mover, BY_DEPARTMENT));
  await workspace.sql('update policy.role_assignment set scope_id = $1 where user_id = $2', [
    south.id,
    mover.id,
  ]);

  expect(await mover.refusal('reportRunDownload', { reportRunId: run.id })).toEqual([
    'access_changed',
  ]);
});

test('a schedule gives each recipient a run of their own, and tells them', async () => {
  const report = await saveReport(rita, BY_DEPARTMENT, { isShared: true });
  await rita.mutate('reportSchedule', {
    reportId: report.id,
    expectedVersion: 1,
    cadence: 'WEEKLY',
    format: 'CSV',
    recipientIds: [sam.id],
  });
  const { nextDeliveryAt } = await readReport(rita, report, 'nextDeliveryAt');
  expect([new Date(nextDeliveryAt).getUTCDay(), nextDeliveryAt.slice(11, 16)]).toEqual([
    1,
    '07:00',
  ]);

  await workspace.sql('update intelligence.report set next_delivery_at = now() where id = $1', [
    report.id,
  ]);
  const runs = async () =>
    (await readReport(sam, report, 'runs { id asyncJob { status } result { scopeApplied } }')).runs;
  await eventually(async () => (await runs())[0]?.result);

  expect(await runs()).toMatchObject([
    { asyncJob: { status: 'SUCCEEDED' }, result: { scopeApplied: south.label } },
  ]);
  expect(await readReport(rita, report, 'nextDeliveryAt runs { id }')).toEqual({
    nextDeliveryAt,
    runs: [],
  });
  await eventually(async () =>
    JSON.stringify(await sam.query('{ notifications { nodes { text } } }')).includes(report.name),
  );
});
