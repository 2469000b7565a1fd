import { beforeAll, expect, test } from '@jest/globals';
import { oneApplication } from '../../../test/kit/applications.ts';
import { assignToApplication } from '../../../test/kit/assignments.ts';
import { hiringDesk } from '../../../test/kit/hiring-desk.ts';
import { apply, cvText, finished, uploadCv, uploadFile } from '../../../test/kit/intake.ts';
import { openJob } from '../../../test/kit/jobs.ts';
import { eventually, sharedWorkspace } from '../../../test/kit/workspace.ts';

let workspace, department, recruiter, job;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  ({ department, recruiter, job } = await hiringDesk(workspace));
});

const read = (person, field, { id }, selection) =>
  person.query(`query ($id: ID!) { ${field}(id: $id) { ${selection} } }`, { id });

const linkTo = (person, { id }) => person.request(`/documents/${id}/content`);

const eventsOn = ({ id }, action) =>
  workspace.sql(
    'select outcome, actor_user_id from compliance.audit_event where entity_id = $1 and action = $2 order by id',
    [id, action],
  );

async function file(cv, input) {
  const uploadId = await uploadFile(recruiter, cv);
  const filed = await recruiter.mutate(
    'documentUpload',
    { uploadId, ...input },
    'document { id } asyncJob { id }',
  );
  if (filed.asyncJob) await finished(recruiter, filed.asyncJob);
  return filed.document;
}

test('a download is audited, never inline, and keeps a name in any script', async () => {
  const content = cvText();
  const { intake } = await apply(recruiter, job, { filename: "Резюме 李's (1).txt", content });
  const link = (await linkTo(recruiter, intake.cv)).headers.get('location');
  const response = await recruiter.request(link);
  const [, name] = response.headers
    .get('content-disposition')
    .match(/^attachment;.*UTF-8''([^'()]+)$/);

  expect(await response.text()).toBe(content);
  expect(response.headers.get('content-type')).toBe('application/octet-stream');
  expect(decodeURIComponent(name)).toBe("Резюме 李's (1).txt");
  expect(await eventsOn(intake.cv, 'document.downloaded')).toEqual([
    { outcome: 'succeeded', actor_user_id: recruiter.id },
  ]);
  expect((await recruiter.request(link.replace('token=', 'token=AAAA'))).status).toBe(404);
});

test('a document is seen only through its candidate or its arrival, and a denied download is audited', async () => {
  const [waiting, { intake }] = [await uploadCv(recruiter, { job }), await apply(recruiter, job)];
  const manager = await workspace.person('department_head', { department });
  const outsider = (await hiringDesk(workspace)).recruiter;

  expect(await read(manager, 'document', waiting.cv, 'id')).toBeNull();
  expect(
    await read(
      manager,
      'document',
      intake.cv,
      'intake { id } latestParseAttempt { parsed { text } }',
    ),
  ).toEqual({
    intake: null,
    latestParseAttempt: {},
  });
  expect(await read(outsider, 'document', intake.cv, 'id')).toBeNull();
  expect((await linkTo(outsider, intake.cv)).status).toBe(404);
  expect((await linkTo(workspace.stranger(), intake.cv)).status).toBe(401);
  expect(await eventsOn(intake.cv, 'document.downloaded')).toEqual([
    { outcome: 'denied', actor_user_id: outsider.id },
  ]);
});

test('a stated purpose is kept with the download or the reading, and apart from the lasting facts', async () => {
  const { intake } = await apply(recruiter, job);
  const download = (purpose) =>
    recruiter.request(`/documents/${intake.cv.id}/content?${new URLSearchParams({ purpose })}`);

  await download('Visa check for Zoë');
  await read(recruiter, 'document', intake.cv, 'text(purpose: "Second opinion")');
  expect((await download('x'.repeat(201))).status).toBe(400);

  expect(
    await workspace.sql(
      `select action, facts, reason from compliance.audit_event event
       join compliance.audit_detail on event_id = event.id
       where entity_id = $1 and action ~ 'downloaded|viewed' order by event.id`,
      [intake.cv.id],
    ),
  ).toEqual([
    { action: 'document.downloaded', facts: {}, reason: 'Visa check for Zoë' },
    { action: 'document.text_viewed', facts: {}, reason: 'Second opinion' },
  ]);
});

test('reading the text of an application’s CV is audited', async () => {
  const { application, intake } = await apply(recruiter, job, { summary: 'Tuned carillons.' });

  expect((await read(recruiter, 'application', application, 'cv { text }')).cv.text).toContain(
    'Tuned carillons.',
  );
  expect(await eventsOn(intake.cv, 'document.text_viewed')).toHaveLength(1);
});

test('an interviewer reads the CV, but not the contact fields that were read from it', async () => {
  const { application, intake } = await apply(recruiter, job);
  const interviewer = await workspace.person('interviewer');
  await assignToApplication(recruiter, application, interviewer, 'interviewer');

  const selection = 'text parse { emails { value } } latestParseAttempt { parsed { text } }';
  expect(await read(interviewer, 'document', intake.cv, selection)).toEqual({
    text: expect.stringContaining('EXPERIENCE'),
    latestParseAttempt: {},
  });
});

test('a quarantined file is closed to everyone, in every way', async () => {
  const { id: intakeId, cv } = await uploadCv(recruiter, { job });
  await recruiter.mutate('intakeQuarantine', { intakeId });
  const selection =
    'text downloadUrl parse { text } latestParseAttempt { parsed { text } } intake { fields { emails } }';

  expect(await read(workspace.admin, 'document', cv, selection)).toEqual({
    text: null,
    downloadUrl: null,
    parse: null,
    latestParseAttempt: { parsed: null },
    intake: { fields: { emails: [] } },
  });
  expect((await linkTo(workspace.admin, cv)).status).toBe(403);
  expect(await recruiter.refusal('intakeReparse', { intakeId })).toEqual(['quarantined']);
});

test('a new version becomes the application’s CV, and removing it brings back the old', async () => {
  const { application, candidate, intake } = await apply(recruiter, job);
  const cvId = async () => (await read(recruiter, 'application', application, 'cv { id }')).cv.id;
  const newer = await file({}, { replacesDocumentId: intake.cv.id });

  expect(await cvId()).toBe(newer.id);
  expect(
    await read(recruiter, 'candidate', candidate, 'documents { versions { revisionNo } }'),
  ).toEqual({
    documents: [{ versions: [{ revisionNo: 2 }, { revisionNo: 1 }] }],
  });

  const stale = { uploadId: await uploadFile(recruiter), replacesDocumentId: intake.cv.id };
  expect(await recruiter.refusal('documentUpload', stale)).toEqual(['document_already_replaced']);

  await recruiter.mutate('documentSoftDelete', { documentId: newer.id });
  expect(await cvId()).toBe(intake.cv.id);
  expect((await linkTo(recruiter, newer)).status).toBe(404);

  const removed = 'removedDocuments { id deletedAt retentionClass text downloadUrl previewUrl }';
  const manager = await workspace.person('department_head', { department });
  expect(await read(manager, 'candidate', candidate, removed)).toEqual({});
  expect((await read(recruiter, 'candidate', candidate, removed)).removedDocuments).toEqual([
    {
      id: newer.id,
      deletedAt: expect.any(String),
      retentionClass: 'CANDIDATE_RECORD',
      text: null,
      downloadUrl: null,
      previewUrl: null,
    },
  ]);
});

test('a change of CV is scored again', async () => {
  const { application, intake } = await apply(recruiter, job, { skills: ['Welding'] });
  const score = async () =>
    (await read(recruiter, 'application', application, 'currentScore { overall }')).currentScore;
  const before = await score();

  await file({}, { replacesDocumentId: intake.cv.id });
  expect(await eventually(async () => (await score())?.overall > before.overall)).toBe(true);
});

test('a CV sent for another job leaves an application with its own', async () => {
  const { application, candidate, intake } = await apply(recruiter, job);
  const other = await uploadCv(recruiter, { job: await openJob(recruiter, department) });
  await recruiter.mutate('intakeResolve', {
    intakeId: other.id,
    kind: 'ATTACH_TO_EXISTING_CANDIDATE',
    candidateId: candidate.id,
  });

  expect(await read(recruiter, 'application', application, 'cv { id }')).toEqual({ cv: intake.cv });
});

test('the same bytes are filed once, and an offer letter must be a PDF on an offer', async () => {
  const { candidate } = await apply(recruiter, job);
  const letter = { candidateId: candidate.id, typeKey: 'cover_letter' };
  const offer = { ...letter, typeKey: 'offer_letter', uploadId: await uploadFile(recruiter) };

  expect(await file('Dear all', letter)).toEqual(await file('Dear all', letter));
  expect(await recruiter.refusal('documentUpload', offer)).toEqual(['unsupported_format']);

  const uploadId = await uploadFile(recruiter, {
    filename: 'a.pdf',
    content: '%PDF-1.7 and no more',
  });
  expect(await recruiter.refusal('documentUpload', { ...offer, uploadId })).toEqual([
    'offer_required',
  ]);
});

test('the audit log names who asked for a CV to be read again', async () => {
  const { recruiter, intake } = await oneApplication(workspace);
  await recruiter.mutate('documentReparse', { documentId: intake.cv.id });
  await recruiter.mutate('intakeReparse', { intakeId: intake.id });

  const events = await workspace.sql(
    `select action from compliance.audit_event
     where actor_user_id = $1 and action like '%.reparse_requested' order by action`,
    [recruiter.id],
  );
  expect(events).toEqual([
    { action: 'document.reparse_requested' },
    { action: 'intake.reparse_requested' },
  ]);
});
