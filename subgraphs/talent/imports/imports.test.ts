import { beforeAll, expect, test } from '@jest/globals';
import { strToU8, zipSync } from 'fflate';
import { hiringDesk } from '../../../test/kit/hiring-desk.ts';
import { importTable, postForImport, uploadForImport } from '../../../test/kit/imports.ts';
import { cvText, finished, resolveIntake } from '../../../test/kit/intake.ts';
import { eventually, sharedWorkspace } from '../../../test/kit/workspace.ts';

let workspace, hr, desk, other;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  hr = await workspace.person('hr_admin');
  [desk, other] = [await hiringDesk(workspace), await hiringDesk(workspace)];
});

/** `Name,address` of someone new. */
const someone = () => cvText().split('\n').slice(0, 2).join();

const arrivalsOf = ({ id }) =>
  workspace.sql(
    `select intake.id, state, candidate.id as candidate, stage_key, status_key, applied_at::date::text as applied,
       array(select label from talent.candidate_tag where candidate_id = candidate.id order by position) as tags,
       array(select body from talent.note where candidate_id = candidate.id order by id) as notes,
       array(select label from talent.candidate_skill where candidate_id = candidate.id) as skills
     from talent.intake
     left join lateral (select candidate_id as id from talent.intake_resolution where intake_id = intake.id) candidate on true
     left join talent.application on application.intake_id = intake.id
     where payload ->> 'importId' = $1 order by (payload ->> 'line')::int`,
    [id],
  );

test('a dry run changes nothing, the import brings everything, and a second run nobody', async () => {
  const first = someone();
  const table = [
    'Name,E-mail,Stage,Applied,Tags,Notes',
    `${first},Interview,25/03/2024,Alumni; Remote,Strong referral`,
    `${someone()},Rejected,,,`,
    'Ann Lee,not-an-address,,,,',
    `${someone()},Limbo,,,`,
    `${first},,,,`,
  ].join('\n');
  const input = { jobId: desk.job.id, addsCandidates: true };

  const dry = await importTable(hr, table, { ...input, isDryRun: true });
  expect(dry).toMatchObject({ takenCount: 2, refusedCount: 3 });
  expect(dry.remarks).toEqual([
    { line: 3, isRefusal: false, message: expect.stringContaining('rejects nobody') },
    { line: 4, isRefusal: true, message: 'An e-mail address is not valid.' },
    { line: 5, isRefusal: true, message: expect.stringContaining('no such stage') },
    { line: 6, isRefusal: true, message: 'Line 2 has the same person and job.' },
  ]);
  expect(await arrivalsOf(dry)).toEqual([]);

  const real = await importTable(hr, table, input);
  expect(real.remarks).toEqual(dry.remarks);
  expect(await arrivalsOf(real)).toMatchObject([
    {
      stage_key: 'interview',
      status_key: 'active',
      applied: '2024-03-25',
      tags: ['Alumni', 'Remote'],
      notes: ['Strong referral'],
    },
    {
      state: 'RESOLVED_NEW_CANDIDATE',
      status_key: null,
      notes: [expect.stringContaining('Rejected')],
    },
  ]);
  expect(
    await workspace.sql('select from platform.file where uploaded_by_id = $1', [hr.id]),
  ).toEqual([]);

  const again = await importTable(hr, `Old system\n\n${table.replaceAll(',', '\t')}`, input);
  expect(again).toMatchObject({ takenCount: 0, repeatCount: 2 });
});

test('rows wait unless the person chose otherwise, and a suspected duplicate always does', async () => {
  const [twin, { recruiter, job }] = [someone(), desk];
  const table = `Name,Email,Stage,Notes\n${twin},Screening,Call back\n${someone()},,\nDr ${twin},,`;

  const run = await importTable(recruiter, table, { jobId: job.id });
  expect(run.waitingCount).toBe(3);

  await resolveIntake(recruiter, (await arrivalsOf(run))[0]);
  await importTable(recruiter, table, { jobId: job.id, addsCandidates: true });
  expect(await arrivalsOf(run)).toMatchObject([
    { stage_key: 'screening', notes: ['Call back'] },
    { stage_key: 'applied' },
    { state: 'PARSED', candidate: null },
  ]);
});

test('rows of one chunk meet each other, are audited and found, and queue no work', async () => {
  const [name, email] = someone().split(',');
  const shared = `+44 7700 9${String(Date.now()).slice(-5)},Harbour Freight,Leeds`;
  const table = [
    'Name,Email,Phone,Employer,City',
    `${name},${email},${shared}`,
    `${name},other.${email},${shared}`,
    `Another Person,${email.toUpperCase()},,,`,
    `${someone()},,,`,
  ].join('\n');

  const arrivals = await arrivalsOf(
    await importTable(hr, table, { jobId: desk.job.id, addsCandidates: true }),
  );
  expect(arrivals.map(({ stage_key }) => stage_key)).toEqual(['applied', null, null, 'applied']);

  const [{ id, candidate }] = arrivals;
  const events = await workspace.sql(
    'select action from compliance.audit_event where candidate_id = $1 or intake_id = $2',
    [candidate, id],
  );
  expect(events.map(({ action }) => action).toSorted()).toEqual([
    'application.created',
    'candidate.created',
    'candidate_email.created',
    'candidate_phone.created',
    'candidate_work.created',
    'intake.created',
    'intake.updated',
    'intake_resolution.created',
  ]);
  expect((await hr.query(`{ candidates(q: "${name}") { nodes { id } } }`)).nodes).toContainEqual({
    id: candidate,
  });
  expect(
    await workspace.sql(
      `select kind from platform.async_job, talent.application
       where candidate_id = $1 and kind not like 'announce%'
         and coalesce(payload ->> 'applicationId', payload ->> 'candidateId') in (application.id::text, candidate_id::text)`,
      [candidate],
    ),
  ).toEqual([]);

  const later = await importTable(
    hr,
    `Name,Email,Phone,Employer,City\n${name},third.${email},${shared}`,
    { addsCandidates: true },
  );
  expect(later).toMatchObject({ takenCount: 1, waitingCount: 1 });
});

test('CVs are matched by the file that a row names, or by the person’s name', async () => {
  const people = [someone(), someone()];
  const [one, two] = people.map((person) => person.split(','));
  const cv = ([name, email]) => strToU8(cvText({ name, email, skills: ['Haskell'] }));
  const zip = zipSync({ 'cvs/17.TXT': cv(one), [`${two[0].replace(' ', '_')}_CV.txt`]: cv(two) });

  const run = await importTable(
    desk.recruiter,
    `Name,Email,CV\n${people[0]},17.txt\n${people[1]},\n${someone()},lost.pdf`,
    { addsCandidates: true, archiveUploadIds: [await uploadForImport(desk.recruiter, zip)] },
  );
  expect(run).toMatchObject({ cvCount: 2, refusedCount: 1 });

  await eventually(async () => (await arrivalsOf(run)).every(({ candidate }) => candidate));
  expect(await arrivalsOf(run)).toMatchObject([{ skills: ['Haskell'] }, { skills: ['Haskell'] }]);
});

test('a CV is found under its owner’s name in plain letters, but not under one that only sounds alike', async () => {
  const names = ['Łukasz Żółć', 'Søren Weiß', 'Işıl Yıldız', '张伟'];
  const files = ['Lukasz_Zolc.txt', 'soren-weiss-cv.txt', 'Isil Yildiz.txt', '章伟.txt'];
  const zip = zipSync(Object.fromEntries(files.map((file) => [file, strToU8(cvText({}))])));
  const rows = names.map((name) => `${name},${someone().split(',')[1]}`);

  const run = await importTable(hr, ['Name,Email', ...rows].join('\n'), {
    isDryRun: true,
    archiveUploadIds: [await uploadForImport(hr, zip)],
  });
  expect(run).toMatchObject({ takenCount: 4, cvCount: 3 });
});

test('an attempt goes on where the last one stopped', async () => {
  const rows = Array.from({ length: 30 }, someone);
  const table = ['Name,Email', ...rows, rows[0]].join('\n');
  const run = await importTable(hr, table, { isDryRun: true });

  // As a crash after 25 rows leaves it.
  await workspace.sql('delete from talent.import_remark where import_id = $1', [run.id]);
  await workspace.sql(
    'update talent.candidate_import set is_dry_run = false, taken_count = 25, refused_count = 0 where id = $1',
    [run.id],
  );
  await workspace.sql(`update platform.async_job set status = 'FAILED' where id = $1`, [
    run.asyncJob.id,
  ]);
  await hr.mutate('asyncJobRetry', { asyncJobId: run.asyncJob.id });

  expect(await finished(hr, run.asyncJob)).toBe('SUCCEEDED');
  expect(await arrivalsOf(run)).toHaveLength(5);
});

test('an ambiguous date gets a question', async () => {
  const table = `Name,Email,Applied\n${someone()},03/04/2024`;
  const input = { jobId: desk.job.id, addsCandidates: true };
  await expect(importTable(hr, table, input)).rejects.toThrow(/date_order_required/);

  const run = await importTable(hr, table, { ...input, dateOrder: 'MONTH_FIRST' });
  expect(await arrivalsOf(run)).toMatchObject([{ applied: '2024-03-04' }]);
});

test('a job out of scope reads as none, and an import is its owner’s alone', async () => {
  const table = `Name,Email,Job\n${someone()},${other.job.referenceCode}\n${someone()},Astronaut`;
  const { id, remarks } = await importTable(desk.recruiter, table, { isDryRun: true });

  expect(remarks.map(({ message }) => message)).toEqual([remarks[1].message, remarks[1].message]);
  expect(await hr.query(`{ candidateImportRemarks(importId: "${id}") { line } }`)).toEqual([]);
});

test('tables and ZIPs are let in for importers alone, without macros or bombs', async () => {
  const codeOf = async (person, parts) =>
    (await (await postForImport(person, zipSync(parts))).json()).error?.code;
  const many = Object.fromEntries(Array.from({ length: 5001 }, (_, name) => [name, strToU8('')]));

  expect(await codeOf(hr, { 'xl/vbaProject.bin': strToU8('x') })).toBe('macros');
  expect(await codeOf(hr, { 'setup.exe': strToU8('x') })).toBe('executable');
  expect(await codeOf(hr, many)).toBe('archive_bomb');
  expect((await postForImport(await workspace.person('interviewer'), 'Name\nAnn')).status).toBe(
    403,
  );
});
