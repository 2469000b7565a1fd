import { beforeAll, expect, test } from '@jest/globals';
import { hiringDesk } from '../../../test/kit/hiring-desk.ts';
import {
  cvText,
  finished,
  readIntake,
  resolveIntake,
  uploadCv,
  uploadFile,
} from '../../../test/kit/intake.ts';
import { HELLO } from '../../../test/kit/messages.ts';
import { draftOffer, finalist, offerDesk, readOffer } from '../../../test/kit/offers.ts';
import { createRole, giveRole } from '../../../test/kit/roles.ts';
import {
  applicant,
  atRest,
  followLink,
  mailedToken,
  postedDesk,
  sendForm,
  submissionsFrom,
} from '../../../test/kit/submissions.ts';
import { sharedWorkspace } from '../../../test/kit/workspace.ts';

let workspace;

beforeAll(async () => {
  workspace = await sharedWorkspace();
});

const inputOf = async (person, content, place) => ({
  uploadId: await uploadFile(person, content),
  typeKey: 'other',
  ...place,
});

async function file(person, content, place) {
  const selection = 'document { id retentionClass offer { id } } asyncJob { id }';
  const filed = await person.mutate(
    'documentUpload',
    await inputOf(person, content, place),
    selection,
  );

  expect(await finished(person, filed.asyncJob)).toBe('SUCCEEDED');
  return filed.document;
}

test('what is filed on an offer, in any version, is only for those who may see its terms', async () => {
  const desk = await offerDesk(workspace);
  const { recruiter, approver } = desk;
  const { application, candidate } = await finalist(desk);
  const offer = await draftOffer(recruiter, application);

  const first = await file(recruiter, 'Signed at 70,000', { offerId: offer.id });
  const second = await file(recruiter, 'Signed at 71,000', { replacesDocumentId: first.id });
  expect(second.offer).toEqual({ id: offer.id });
  expect(await readOffer(approver, offer, 'documents { id }')).toEqual({
    documents: [{ id: second.id }],
  });

  const permissions = [
    'candidate.read',
    'candidate.read_profile',
    'application.read',
    'offer.read',
    'document.download',
    'document.upload',
  ];
  const clerk = await workspace.person('executive');
  await giveRole(workspace.admin, clerk, (await createRole(workspace.admin, { permissions })).key);
  const seen = await clerk.query(
    'query ($id: ID!) { candidate(id: $id) { documents { type { key } } } }',
    candidate,
  );
  expect(seen.documents).toEqual([{ type: { key: 'cv' } }]);
  expect(await readOffer(clerk, offer, 'documents { id }')).toEqual({ documents: [] });
  expect((await clerk.request(`/documents/${second.id}/content`)).status).toBe(404);

  const onOffer = { offerId: offer.id };
  expect(await clerk.refusal('documentUpload', await inputOf(clerk, 'Mine', onOffer))).toEqual([
    'not_found',
  ]);
  expect(
    await recruiter.refusal(
      'documentUpload',
      await inputOf(recruiter, {}, { ...onOffer, typeKey: 'cv' }),
    ),
  ).toEqual(['field_invalid']);
});

test('an offer’s document is mailed only in its own thread, which is then closed like the offer', async () => {
  const desk = await offerDesk(workspace);
  const { recruiter } = desk;
  const { application, candidate } = await finalist(desk);
  const offer = await draftOffer(recruiter, application);
  const terms = await file(recruiter, 'Sign for 70,000', { offerId: offer.id });
  const mail = { wording: HELLO, documentIds: [terms.id] };

  const inBulk = { ...mail, name: 'Terms', applicationIds: [application.id] };
  expect([
    ...(await recruiter.refusal('messageSend', { ...mail, candidateId: candidate.id })),
    ...(await recruiter.refusal('messageSendBulk', inBulk)),
  ]).toEqual(['offer_document_out_of_place', 'offer_document_out_of_place']);

  const input = { ...mail, applicationId: application.id };
  const { message } = await recruiter.mutate('messageSend', input, 'message { id }');

  const permissions = ['candidate.read', 'application.read', 'communication.read'];
  const clerk = await workspace.person('executive');
  await giveRole(workspace.admin, clerk, (await createRole(workspace.admin, { permissions })).key);
  const read = 'query ($id: ID!) { message(id: $id) { body attachments { filename } } }';
  expect(await clerk.query(read, message)).toEqual({});
  expect((await recruiter.query(read, message)).attachments).toHaveLength(1);
});

test('a readable copy added to an unreadable arrival is read in its place, and follows it to the candidate', async () => {
  const { recruiter, job } = await hiringDesk(workspace);
  const intake = await uploadCv(recruiter, { job, cv: '%PDF-1.7 and no more' });
  const onIntake = { intakeId: intake.id };

  const copy = await file(recruiter, cvText({ name: 'Greta Lindqvist' }), {
    ...onIntake,
    typeKey: 'cv',
  });
  await file(recruiter, 'Dear all', onIntake);
  expect(copy.retentionClass).toBe('ARRIVAL');
  expect(
    await readIntake(recruiter, intake, 'state displayName parseAttemptCount cv { id }'),
  ).toEqual({
    state: 'PARSED',
    displayName: 'Greta Lindqvist',
    parseAttemptCount: 2,
    cv: { id: copy.id },
  });

  const outsider = (await hiringDesk(workspace)).recruiter;
  expect(await outsider.refusal('documentUpload', await inputOf(outsider, 'Hi', onIntake))).toEqual(
    ['not_found'],
  );

  const { application } = await resolveIntake(recruiter, intake);
  const filed = await recruiter.query(
    'query ($id: ID!) { application(id: $id) { cv { id } candidate { documents { id } } } }',
    application,
  );
  expect([filed.cv.id, filed.candidate.documents.length]).toEqual([copy.id, 3]);
  expect(
    await recruiter.refusal('documentUpload', await inputOf(recruiter, 'Late', onIntake)),
  ).toEqual(['intake_not_resolvable_in_state']);
});

test('an applicant’s link shows a colleague’s file only if it is marked for them, and never as theirs', async () => {
  const { recruiter, posting } = await postedDesk(workspace);
  const form = applicant();
  await sendForm(workspace.stranger(), posting, form);
  await atRest(workspace);
  const [{ id: intakeId }] = await submissionsFrom(workspace, form.email);

  await file(recruiter, { filename: 'doubts.txt', content: 'Not sure' }, { intakeId });
  await file(
    recruiter,
    { filename: 'map.txt', content: 'Turn left' },
    { intakeId, isCandidateVisible: true },
  );

  const token = await mailedToken(workspace, form.email);
  const { submission } = await followLink(workspace.stranger(), token, 'confirm');
  expect(submission.files.map(({ filename }) => filename)).toEqual(['cv.txt', 'map.txt']);
  expect(
    await readIntake(recruiter, { id: intakeId }, 'submission { furtherFiles { id } }'),
  ).toEqual({
    submission: { furtherFiles: [] },
  });
});
