import { beforeAll, expect, test } from '@jest/globals';
import { parse } from 'csv-parse/sync';
import { strFromU8, unzipSync } from 'fflate';
import { moveStage, reject } from '../../../test/kit/applications.ts';
import { editCandidate } from '../../../test/kit/candidates.ts';
import { hiringDesk } from '../../../test/kit/hiring-desk.ts';
import { exportCandidates } from '../../../test/kit/imports.ts';
import { apply } from '../../../test/kit/intake.ts';
import { openJob } from '../../../test/kit/jobs.ts';
import { sharedWorkspace, unique } from '../../../test/kit/workspace.ts';

let workspace, desk, hr, inside;
const skill = unique('Skill');
const filter = { skills: [skill], createdFrom: '2020-01-01T00:00:00Z' };

async function applicant({ recruiter, job }) {
  const { candidate } = await apply(recruiter, job);
  await editCandidate(recruiter, candidate, 'SetSkills', { skills: [{ label: skill }] });
  await editCandidate(recruiter, candidate, 'SetTags', { tags: ['=1+1', 'a;@b'] });
  return candidate;
}

async function download(person, input) {
  const candidateExportId = await exportCandidates(person, { filter, ...input });
  const { url } = await person.mutate('candidateExportDownload', { candidateExportId }, 'url');
  return { candidateExportId, bytes: Buffer.from(await (await person.request(url)).arrayBuffer()) };
}

async function exporterWith(...more) {
  const key = unique('exporter');
  const permissions = ['candidate.read', 'candidate.export', ...more];
  await workspace.admin.mutate('roleCreate', { key, label: key, permissions });
  return workspace.person(key, { department: desk.department });
}

const rowsOf = ({ bytes }) => parse(bytes, { bom: true, columns: true });

beforeAll(async () => {
  workspace = await sharedWorkspace();
  desk = await hiringDesk(workspace);
  hr = await workspace.person('hr_admin');
  inside = await applicant(desk);
  await applicant(await hiringDesk(workspace));
});

test('an export holds what the search finds, as text, and is audited and left unclaimed', async () => {
  const file = await download(hr);

  expect(rowsOf(file)).toHaveLength(2);
  expect(rowsOf(file)[0]).toMatchObject({
    Name: inside.displayName,
    Phone: expect.stringMatching(/^'\+44/),
    Tags: "'=1+1, a;'@b",
  });
  expect(
    await workspace.sql(
      `select criteria, claimed_at, (
         select count(*)::int from compliance.audit_event
         where entity_id = made.id and action = 'candidate_export.downloaded') as downloads
       from talent.candidate_export made join platform.file on file.id = file_id where made.id = $1`,
      [file.candidateExportId],
    ),
  ).toEqual([{ criteria: null, claimed_at: null, downloads: 1 }]);
});

test('a workbook holds no formula', async () => {
  const { bytes } = await download(hr, { format: 'XLSX' });
  const sheet = strFromU8(unzipSync(bytes)['xl/worksheets/sheet1.xml']);

  expect(sheet).toContain('>=1+1, a;@b<');
  expect(sheet).not.toContain('<f>');
});

test('rows and fields that the person may not read stay out', async () => {
  const exporter = await exporterWith();

  expect(rowsOf(await download(exporter))).toMatchObject([
    { Name: inside.displayName, Skills: skill, 'E-mail': '', Phone: '', Tags: '', Location: '' },
  ]);
});

test('an export names the applications and jobs that the person may read, and no others', async () => {
  const label = unique('Skill');
  const { candidate, application } = await apply(desk.recruiter, desk.job);
  await editCandidate(desk.recruiter, candidate, 'SetSkills', { skills: [{ label }] });
  await moveStage(desk.recruiter, application, 'screening');

  const elsewhere = await openJob(hr, await workspace.department(), { title: 'Night Nurse' });
  const second = await hr.mutate(
    'applicationCreate',
    { candidateId: candidate.id, jobId: elsewhere.id },
    'application { id }',
  );
  await reject(hr, second.application);

  async function cellFor(person) {
    return rowsOf(await download(person, { filter: { skills: [label] } }))[0].Applications;
  }

  expect(await cellFor(hr)).toBe(
    'Night Nurse (Applied, rejected); Backend Engineer (Screening, active)',
  );
  expect(await cellFor(await exporterWith('application.read', 'job.read'))).toBe(
    'Backend Engineer (Screening, active)',
  );
  expect(await cellFor(await exporterWith('application.read'))).toMatch(
    /^APP-\d+ \(Screening, active\)$/,
  );
  expect(await cellFor(await exporterWith())).toBe('');
});

test('a recruiter cannot export, and nobody gets another’s file', async () => {
  const candidateExportId = await exportCandidates(hr, { filter });

  await expect(exportCandidates(desk.recruiter)).rejects.toThrow(/permission/);
  await expect(
    workspace.admin.mutate('candidateExportDownload', { candidateExportId }),
  ).rejects.toThrow(/not_found/);
});
