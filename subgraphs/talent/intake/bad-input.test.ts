import { rmSync } from 'node:fs';
import { request } from 'node:http';
import { join } from 'node:path';
import { beforeAll, expect, test } from '@jest/globals';
import { hiringDesk } from '../../../test/kit/hiring-desk.ts';
import {
  cvText,
  postFiles,
  readIntake,
  resolveIntake,
  uploadCv,
} from '../../../test/kit/intake.ts';
import { eventually, sharedWorkspace, unique } from '../../../test/kit/workspace.ts';
import { zip } from '../parsing/fixtures/office.ts';
import { pdf, plainPdf } from '../parsing/fixtures/pdfs.ts';
import { nurse } from '../parsing/fixtures/people.ts';

const MEGABYTE = 1024 * 1024;
const PART = '--edge\r\nContent-Disposition: form-data; name="file"; filename="cv.txt"\r\n\r\n';
const MULTIPART = { 'content-type': 'multipart/form-data; boundary=edge' };

let workspace, recruiter, job;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  ({ recruiter, job } = await hiringDesk(workspace));
});

test.each([
  ['empty', 400, () => ''],
  ['executable', 400, () => Buffer.from('MZ\0\0 a program')],
  ['macros', 400, () => zip({ 'word/document.xml': '<w:document/>', 'word/vbaProject.bin': 'x' })],
  ['unsupported_format', 400, () => '<html><script>alert(1)</script></html>'],
  ['too_large', 413, () => Buffer.alloc(25 * MEGABYTE + 1, 'a')],
])(
  'a file is refused at upload as %s, and the rest of its request goes on',
  async (code, status, make) => {
    const bad = { filename: 'cv.pdf', content: await make() };
    const alone = await postFiles(recruiter, [bad]);
    const { uploads, refused } = await (await postFiles(recruiter, [{}, bad, {}])).json();

    expect([alone.status, (await alone.json()).error.code]).toEqual([status, code]);
    expect(uploads.map(({ index }) => index)).toEqual([0, 2]);
    expect(refused).toEqual([
      { index: 1, filename: 'cv.pdf', code, message: expect.stringMatching(/^The file/) },
    ]);
  },
);

test.each([
  ['cut off', async () => (await plainPdf(nurse)).subarray(0, 300)],
  ['encrypted', () => plainPdf(nurse, undefined, { userPassword: 'secret' })],
  ['No text', () => pdf(() => {})],
])('a PDF lands in review with its cause: %s', async (cause, make) => {
  const intake = await uploadCv(recruiter, { job, addToJob: true, cv: await make() });

  expect(
    await readIntake(recruiter, intake, 'state doubts { message } latestParseAttempt { status }'),
  ).toEqual({
    state: 'NEEDS_REVIEW',
    doubts: [{ message: expect.stringContaining(cause) }],
    latestParseAttempt: { status: 'FAILED' },
  });
});

test('a CV that could not be read can be typed in, and gives nothing to score', async () => {
  const intake = await uploadCv(recruiter, { job, cv: (await plainPdf(nurse)).subarray(0, 290) });
  const input = { intakeId: intake.id, kind: 'CREATE_CANDIDATE' };
  expect(await recruiter.refusal('intakeResolve', input)).toEqual(['required']);

  const fieldOverrides = { name: 'Tess Varga', emails: [`${unique('tess')}@example.test`] };
  const { application } = await resolveIntake(recruiter, intake, { fieldOverrides });
  const scored = 'select from talent.shared_application_cv where application_id = $1';
  expect(await workspace.sql(scored, [application.id])).toEqual([]);
});

test('a mislabelled file is read by its content, and says so', async () => {
  const cv = { filename: 'cv.docx', content: await plainPdf(nurse) };
  const intake = await uploadCv(recruiter, { job, cv });

  expect(await readIntake(recruiter, intake, 'displayName cv { mimeType isMislabelled }')).toEqual({
    displayName: nurse.name,
    cv: { mimeType: 'application/pdf', isMislabelled: true },
  });
});

test('a stray NUL in a CV does not stop it', async () => {
  const intake = await uploadCv(recruiter, { job, cv: { summary: 'Built\0 things.' } });
  expect(intake.state).toBe('PARSED');
});

test.each([
  ['inside a file', PART],
  ['before any file', ''],
])('a body that is endless %s is cut short', async (_, head) => {
  const { token } = await (await recruiter.request('/auth/csrf')).json();
  const cookie = [...recruiter.cookies].map((pair) => pair.join('=')).join('; ');
  const sending = request(`${workspace.url}/uploads`, {
    method: 'POST',
    headers: { ...MULTIPART, cookie, 'x-csrftoken': token },
  });

  const chunk = Buffer.alloc(MEGABYTE, 'a');
  const more = (error) => error || sending.destroyed || sending.write(chunk, more);
  sending.write(head + '\r\n', more);

  const status = await new Promise((resolve) =>
    sending.on('response', ({ statusCode }) => resolve(statusCode)).on('error', resolve),
  );

  expect(status).toBe(413);
  await eventually(() => sending.socket.destroyed);
});

test('a body that breaks off, or holds no file, is refused in plain words', async () => {
  async function codeOf(body, headers = MULTIPART) {
    const response = await recruiter.request('/uploads', { method: 'POST', headers, body });
    return (await response.json()).error.code;
  }

  expect(await codeOf(PART + cvText())).toBe('cut_off');
  expect(await codeOf(new FormData(), {})).toBe('file_required');
  expect(await codeOf('{}', { 'content-type': 'application/json' })).toBe('malformed_request');
});

test('only a colleague can upload, and only with the CSRF token', async () => {
  const statusFor = async (person) => (await postFiles(person, [{}])).status;
  const forged = {
    request: (path, init) => recruiter.request(path, { ...init, headers: { 'x-csrftoken': '' } }),
  };

  expect(await statusFor(workspace.stranger())).toBe(401);
  expect(await statusFor(forged)).toBe(403);
});

test('a parse that runs out of attempts lands in review', async () => {
  const { uploads } = await (await postFiles(recruiter, [{}])).json();
  const [{ id }] = uploads;
  rmSync(join(workspace.dataFolder, 'files', id.slice(-2), id));

  const input = { uploadIds: [id], jobId: job.id };
  const { items } = await recruiter.mutate(
    'intakeUpload',
    input,
    'items { intake { id } asyncJob { id } }',
  );
  await eventually(async () => {
    const hurry = 'update platform.async_job set run_at = now() where id = $1 returning status';
    return (await workspace.sql(hurry, [items[0].asyncJob.id]))[0].status === 'DEAD_LETTER';
  });

  expect(await readIntake(recruiter, items[0].intake, 'state doubts { message }')).toEqual({
    state: 'NEEDS_REVIEW',
    doubts: [{ message: expect.stringContaining('failed several times') }],
  });
});

test('a large file counts towards the hourly limit by its megabytes', async () => {
  const person = await workspace.person('recruiter');
  const counted = () =>
    workspace.sql(`select key, points from platform.rate_limit where key like 'uploads:%'`);
  const others = (await counted()).map(({ key }) => key);

  await postFiles(person, ['Ann Lee', 'Ann Lee\n'.repeat((2.5 * MEGABYTE) / 8)]);

  const own = (await counted()).filter(({ key }) => !others.includes(key));
  expect(own.map(({ points }) => points)).toEqual([1 + 3]);
});
