import { beforeAll, expect, test } from '@jest/globals';
import { readApplication } from '../../../test/kit/applications.ts';
import { apply, uploadFile } from '../../../test/kit/intake.ts';
import { openJob } from '../../../test/kit/jobs.ts';
import { askFor, finish, scored, upToDate } from '../../../test/kit/scoring.ts';
import { eventually, sharedWorkspace } from '../../../test/kit/workspace.ts';

let workspace, department, recruiter, job, application;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  department = await workspace.department();
  recruiter = await workspace.person('recruiter', { department });
  job = await openJob(recruiter, department);
  application = await scored(recruiter, job, { name: 'Robin Vale' });
});

const readScore = (person, { id }, selection) =>
  person.query(`query ($id: ID!) { score(id: $id) { ${selection} } }`, { id });

const eventsOf = (action, { id }) =>
  workspace.sql('select * from compliance.audit_event where action = $1 and application_id = $2', [
    action,
    id,
  ]);

test('contributions add up to the score, and their evidence stands in the CV', async () => {
  const { cvText, currentScore } = await readApplication(
    recruiter,
    application,
    `cvText currentScore { overall jobVersionNo scoringConfigName inputFingerprint explanation {
      sumOfContributions matchedSkills criteria { label contribution evidence { text start end } } } }`,
  );
  const { criteria, ...totals } = currentScore.explanation;
  const evidence = criteria.flatMap((criterion) => criterion.evidence);

  expect(currentScore).toMatchObject({ jobVersionNo: 1, scoringConfigName: 'Standard' });
  expect(totals).toEqual({
    sumOfContributions: currentScore.overall,
    matchedSkills: ['TypeScript', 'PostgreSQL'],
  });
  expect(criteria.reduce((sum, it) => sum + it.contribution, 0)).toBeCloseTo(
    currentScore.overall,
    6,
  );
  expect(criteria[0].evidence[0].text).toContain('TypeScript');
  expect(evidence.map(({ start, end }) => cvText.slice(start, end))).toEqual(
    evidence.map(({ text }) => text),
  );
});

test('a removed application takes its score out of sight', async () => {
  const removed = await scored(recruiter, await openJob(recruiter, department), {
    name: 'Isa Thorn',
  });
  await workspace.admin.mutate('applicationRemove', {
    applicationId: removed.id,
    expectedVersion: 1,
  });

  expect(await readScore(recruiter, removed.currentScore, 'overall')).toBeNull();
});

test('the database refuses a changed score, and one that does not add up', async () => {
  const { id } = application.currentScore;
  const pins = `application_id, job_id, band, contributions, job_version_id, config_version_id,
    vocabulary_revision_id, document_id, parse_attempt_id, corrections_hash, received_on, algorithm_code_version`;

  await expect(
    workspace.sql('update intelligence.score set overall = 1 where id = $1', [id]),
  ).rejects.toThrow(/append-only/);
  await expect(
    workspace.sql(
      `insert into intelligence.score (overall, ${pins}) select overall - 0.01, ${pins} from intelligence.score where id = $1`,
      [id],
    ),
  ).rejects.toThrow(/contributions_add_up/);
});

test('a score is recomputed only by the algorithm that it pins', async () => {
  const own = await scored(recruiter, job);
  const pins = `application_id, job_id, overall, band, contributions, job_version_id, config_version_id,
    vocabulary_revision_id, document_id, parse_attempt_id, corrections_hash, received_on`;
  const [{ id: scoreId }] = await workspace.sql(
    `insert into intelligence.score (algorithm_code_version, ${pins})
    select '99.0.0', ${pins} from intelligence.score where id = $1 returning id`,
    [own.currentScore.id],
  );

  expect(await recruiter.refusal('scoreVerify', { scoreId })).toEqual([
    'algorithm_version_unavailable',
  ]);
});

test('a score and each reading of its explanation are audited, without the number', async () => {
  const own = await scored(recruiter, job);
  await readScore(recruiter, own.currentScore, 'overall');
  expect(await eventsOf('score.explanation_viewed', own)).toEqual([]);

  await readScore(recruiter, own.currentScore, 'explanation { sumOfContributions }');
  expect(await eventsOf('score.explanation_viewed', own)).toMatchObject([
    { actor_user_id: recruiter.id },
  ]);

  const [created] = await eventsOf('score.created', own);
  expect(created).toMatchObject({ actor_kind: 'system', on_behalf_of_user_id: recruiter.id });
  expect(Object.keys(created.facts)).toEqual(['input_fingerprint']);
});

test('someone who may see scores elsewhere sees none here, by any way in', async () => {
  const visitor = await workspace.person('recruiter', { department: await workspace.department() });
  const role = { userId: visitor.id, roleKey: 'interviewer', scopeType: 'JOB', scopeId: job.id };
  await workspace.admin.mutate('roleAssign', role);
  const scoreId = application.currentScore.id;

  const read = await readApplication(
    visitor,
    application,
    `currentScore { overall } scores { id } scoreStatus cvText(scoreId: "${scoreId}")`,
  );
  expect(read).toEqual({ cvText: null });
  expect(await readScore(visitor, application.currentScore, 'overall')).toBeNull();
  expect(await visitor.query(`{ job(id: "${job.id}") { scoreDistribution { median } } }`)).toEqual(
    {},
  );
  expect(await visitor.refusal('scoreReview', { scoreId, outcome: 'AGREE' })).toEqual([
    'not_found',
  ]);
  expect(await visitor.refusal('applicationRescore', { applicationId: application.id })).toEqual([
    'permission_denied',
  ]);
});

test('a rescore is skipped while inputs are unchanged; forced, it keeps the old score', async () => {
  const own = await scored(recruiter, job);
  const input = { applicationId: own.id };
  const skipped = { skippedReason: 'inputs_unchanged', asyncJob: null };

  expect(
    await recruiter.mutate('applicationRescore', input, 'skippedReason asyncJob { id }'),
  ).toEqual(skipped);
  expect(
    await recruiter.mutate('jobRescore', { jobId: job.id }, 'skippedReason asyncJob { id }'),
  ).toEqual(skipped);

  await finish(recruiter, 'applicationRescore', { ...input, force: true });
  const { scores } = await readApplication(
    recruiter,
    own,
    'scores { id overall isCurrent supersededBy { id } }',
  );
  expect(scores).toMatchObject([
    { isCurrent: true, overall: own.currentScore.overall, supersededBy: null },
    { isCurrent: false, id: own.currentScore.id, supersededBy: { id: scores[0].id } },
  ]);
});

test('racing rescores leave the newest version’s score current, and the first can be reproduced', async () => {
  const own = await openJob(recruiter, department);
  const first = await scored(recruiter, own);

  // Every run has to wait for this lock, so that they all start together when it is released.
  const holding = workspace.sql(
    'select pg_sleep(2) from (select from intelligence.standing where application_id = $1 for update) held',
    [first.id],
  );
  for (const label of ['Rust', 'Python']) await askFor(recruiter, own, label);
  const newest = await askFor(recruiter, own, 'Welding');
  await holding;

  const { currentScore } = await upToDate(recruiter, first, 'overall jobVersionId');
  expect(currentScore.jobVersionId).toBe(newest.id);
  expect(currentScore.overall).toBeLessThan(first.currentScore.overall);
  expect(
    await recruiter.mutate('scoreVerify', { scoreId: first.currentScore.id }, 'isReproduced'),
  ).toEqual({ isReproduced: true });
});

test('an application that has ended keeps its score, unless someone may score it', async () => {
  const own = await openJob(recruiter, department);
  const [ended, active] = [await scored(recruiter, own), await scored(recruiter, own)];
  await recruiter.mutate('applicationWithdraw', {
    applicationId: ended.id,
    expectedVersion: ended.version,
  });

  await askFor(recruiter, own, 'Rust');
  await upToDate(recruiter, active);
  expect(await readApplication(recruiter, ended, 'scoreStatus scores { id }')).toEqual({
    scoreStatus: 'OUTDATED',
    scores: [{ id: ended.currentScore.id }],
  });
  expect(await recruiter.refusal('applicationRescore', { applicationId: ended.id })).toEqual([
    'permission_denied',
  ]);

  await finish(workspace.admin, 'applicationRescore', { applicationId: ended.id });
  expect(await readApplication(recruiter, ended, 'scoreStatus')).toEqual({
    scoreStatus: 'CURRENT',
  });
});

test('without a CV there is no score, not a low one, and the distribution says so', async () => {
  const own = await openJob(recruiter, department);
  const [kept, bare] = [await scored(recruiter, own), await scored(recruiter, own)];
  const { cv } = await readApplication(recruiter, bare, 'cv { id }');

  await workspace.admin.mutate('documentSoftDelete', { documentId: cv.id });
  await eventually(
    async () => (await readApplication(recruiter, bare, 'scoreStatus')).scoreStatus === 'NO_CV',
  );

  expect(await readApplication(recruiter, bare, 'currentScore { id } cvText')).toEqual({
    currentScore: null,
    cvText: null,
  });
  expect(await recruiter.refusal('applicationRescore', { applicationId: bare.id })).toEqual([
    'no_readable_cv',
  ]);
  expect(
    await recruiter.query(
      `{ job(id: "${own.id}") { scoreDistribution { median unscoredCount outdatedCount } } }`,
    ),
  ).toEqual({
    scoreDistribution: { median: kept.currentScore.overall, unscoredCount: 1, outdatedCount: 0 },
  });
});

test('the score of a CV that has since been replaced says so', async () => {
  const { application: own, intake } = await apply(recruiter, job);
  await upToDate(recruiter, own);
  await finish(recruiter, 'documentUpload', {
    uploadId: await uploadFile(recruiter),
    replacesDocumentId: intake.cv.id,
  });
  await upToDate(recruiter, own);

  const { scores } = await readApplication(
    recruiter,
    own,
    'scores { explanation { caveats { code } } }',
  );
  const isStale = ({ explanation }) =>
    explanation.caveats.some(({ code }) => code === 'stale_document');
  expect(scores.map(isStale)).toEqual([false, true]);
});

test('a verdict is recorded beside the score, and changes nothing', async () => {
  const { id, overall } = application.currentScore;
  const input = { scoreId: id, outcome: 'DISAGREE_TOO_HIGH', note: 'Only side projects' };

  expect(
    await recruiter.mutate(
      'scoreReview',
      input,
      'score { overall reviews { outcome note reviewedBy { id } } }',
    ),
  ).toEqual({
    score: {
      overall,
      reviews: [{ outcome: input.outcome, note: input.note, reviewedBy: { id: recruiter.id } }],
    },
  });
});

test('the blind text holds neither name nor address, and keeps its length', async () => {
  const { open, blind } = await readApplication(
    recruiter,
    application,
    'open: cvText blind: cvText(isBlind: true)',
  );

  expect(open).toMatch(/Robin Vale/);
  expect(blind).not.toMatch(/robin|vale|@/i);
  expect(blind.indexOf('TypeScript')).toBe(open.indexOf('TypeScript'));
});
