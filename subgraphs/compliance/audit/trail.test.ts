import { beforeAll, expect, test } from '@jest/globals';
import { changeOf, moveStage, oneApplication } from '../../../test/kit/applications.ts';
import { sentences } from '../../../test/kit/audit.ts';
import { apply, finished } from '../../../test/kit/intake.ts';
import { sharedWorkspace } from '../../../test/kit/workspace.ts';

const cv = { name: 'Zuleika Quartermain', location: 'Tobermory, United Kingdom' };
let workspace, officer, recruiter, job, candidate, application, intake, story;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  officer = await workspace.person('compliance');

  ({ recruiter, job, candidate, application, intake } = await oneApplication(workspace, cv));
  await moveStage(recruiter, application, 'screening');
  await apply(recruiter, job);

  const [CAN, APP, JOB] = [candidate, application, job].map((one) => one.referenceCode);
  story = [
    `Rita Recruiter brought in the CV of ${CAN} for ${JOB}`,
    `TalentFlow began to read the CV of ${CAN} on behalf of Rita Recruiter`,
    `TalentFlow read the CV of ${CAN} on behalf of Rita Recruiter`,
    `Rita Recruiter added ${CAN} to ${JOB} as ${APP}`,
    `TalentFlow scored ${APP} on behalf of Rita Recruiter`,
    `Rita Recruiter moved ${APP} from Applied to Screening`,
  ];
});

const trail = () => sentences(officer, { candidateId: candidate.id });

test('a candidate’s trail runs from the upload on, and holds nobody else’s events', async () => {
  const all = (await trail()).toReversed();

  expect(all.filter((sentence) => story.includes(sentence))).toEqual(story);
  expect(new Set(all.join().match(/CAN-\d+/g))).toEqual(new Set([candidate.referenceCode]));
});

test('a score’s chain leads back to the upload', async () => {
  const { nodes } = await officer.query(
    'query ($filter: AuditEventFilter) { auditEvents(filter: $filter) { nodes { id } } }',
    { filter: { candidateId: candidate.id, action: 'score.created' } },
  );
  const chain = await officer.query(
    'query ($id: ID!) { auditChain(eventId: $id) { sentence } }',
    nodes[0],
  );

  expect(chain.map(({ sentence }) => sentence)).toEqual(story);
});

test('the trail shows who read a CV, and who was refused', async () => {
  const outsider = await workspace.person('executive', { name: 'Ines Duarte' });
  const input = await changeOf(recruiter, application, { reasonKey: 'other' });

  await outsider.refusal('applicationReject', input);
  await outsider.send('query ($id: ID!) { candidate(id: $id) { id } }', { id: candidate.id });
  await recruiter.query('query ($id: ID!) { document(id: $id) { text } }', intake.cv);

  expect((await trail()).slice(0, 3)).toEqual([
    `Rita Recruiter viewed the text of a document for ${candidate.referenceCode}`,
    `Ines Duarte was refused: tried to read ${candidate.referenceCode} without permission`,
    `Ines Duarte was refused: tried to reject ${application.referenceCode} without permission`,
  ]);
});

test('no event holds the candidate’s personal data', async () => {
  expect(
    await workspace.sql(
      `select action from compliance.audit_event where audit_event::text ~* 'Zuleika|Quartermain|Tobermory'`,
    ),
  ).toEqual([]);
});

test('a removed application keeps its trail, whose reasons can be redacted', async () => {
  const reasons = () =>
    workspace.sql(`select from compliance.audit_detail where reason = 'Zuleika asked us to'`);
  const removal = await changeOf(recruiter, application, { reason: 'Zuleika asked us to' });
  await workspace.admin.mutate('applicationRemove', removal);
  expect(await reasons()).not.toEqual([]);

  const input = { referenceCode: candidate.referenceCode, reason: 'It names her' };
  await finished(
    officer,
    (await officer.mutate('auditLogRedact', input, 'asyncJob { id }')).asyncJob,
  );

  expect(await reasons()).toEqual([]);
  expect(await sentences(officer, { referenceCode: application.referenceCode })).toEqual(
    expect.arrayContaining(story),
  );
});
