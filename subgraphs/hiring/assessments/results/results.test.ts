import { beforeAll, expect, test } from '@jest/globals';
import { readApplication } from '../../../../test/kit/applications.ts';
import { readAssessment, saveTemplate, started } from '../../../../test/kit/assessments.ts';
import { hiringDesk } from '../../../../test/kit/hiring-desk.ts';
import { apply } from '../../../../test/kit/intake.ts';
import { heldInterview, schedule } from '../../../../test/kit/interviews.ts';
import { sharedWorkspace } from '../../../../test/kit/workspace.ts';

let workspace, desk, recruiter, template;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  desk = await hiringDesk(workspace);
  ({ recruiter } = desk);
  template = await saveTemplate(workspace.admin);
});

async function submitted() {
  const made = await started(workspace, desk, template, { note: 'A doubt' });
  await workspace.stranger().mutate('publicAssessmentSubmit', {
    token: made.token,
    answers: [{ position: 0, text: 'B-tree' }],
  });

  const grade = (input) =>
    recruiter.refusal('assessmentRecordResult', { assessmentId: made.assessment.id, ...input });
  return { ...made, grade };
}

const scores = (design, diagram) => ({
  sectionScores: [
    { title: 'Design', score: design },
    { title: 'Diagram', score: diagram },
  ],
});

test('the pass mark decides, a failure rejects nobody, and a correction keeps what it corrects', async () => {
  const { assessment, application, candidate, grade } = await submitted();

  expect(await grade(scores(6, 1))).toEqual(['out_of_range']);
  expect(await grade({ rawScore: 11 })).toEqual(['out_of_range']);
  expect(await grade({ rawScore: 3, maxScore: 3 })).toEqual(['field_invalid']);
  expect(await grade({ ...scores(1, 1), passed: true })).toHaveLength(1);
  expect(await grade({ ...scores(1, 1), evidenceDocumentId: application.id })).toEqual([
    'not_found',
  ]);
  expect((await Promise.all([grade(scores(3, 1.5)), grade(scores(3, 1.5))])).flat()).toEqual([
    'result_exists',
  ]);

  expect(
    await readAssessment(
      recruiter,
      assessment,
      'status result { rawScore maxScore percentage passed }',
    ),
  ).toEqual({
    status: 'GRADED',
    result: { rawScore: 6.5, maxScore: 10, percentage: 65, passed: false },
  });
  expect(await readApplication(recruiter, application, 'status { key }')).toEqual({
    status: { key: 'active' },
  });

  const [document] = await workspace.sql('select id from talent.document where candidate_id = $1', [
    candidate.id,
  ]);
  expect(
    await grade({
      ...scores(3, 2),
      correctionReason: 'Missed a page',
      evidenceDocumentId: document.id,
    }),
  ).toEqual([]);
  expect(
    await readAssessment(recruiter, assessment, 'passed earlierResults { percentage }'),
  ).toEqual({
    passed: true,
    earlierResults: [{ percentage: 65 }],
  });
});

test('an interviewer sees only whether their own interviewee passed, and each read is audited', async () => {
  const { assessment, application, grade } = await submitted();
  await grade(scores(5, 3));

  const interviewer = await workspace.person('interviewer', { department: desk.department });
  const selection =
    'passed note result { rawScore } answers { text } templateVersion { sections { title } }';
  const timelineOf = async (person) =>
    (
      await person.query(
        'query ($id: ID) { timeline(applicationId: $id, kinds: ["assessment"]) { nodes { title } } }',
        application,
      )
    ).nodes;

  await schedule(recruiter, (await apply(recruiter, desk.job)).application, [interviewer]);
  expect(await readAssessment(interviewer, assessment, selection)).toBeNull();
  expect(await readAssessment((await hiringDesk(workspace)).recruiter, assessment)).toBeNull();

  await heldInterview(recruiter, application, [interviewer]);
  expect(await readAssessment(interviewer, assessment, selection)).toEqual({
    passed: true,
    templateVersion: {},
  });
  expect(await timelineOf(interviewer)).toEqual([]);
  expect((await timelineOf(recruiter))[0].title).toBe(`Assessment graded: ${template.name}`);

  await readAssessment(recruiter, assessment, 'result { rawScore }');
  const events = await workspace.sql(
    'select action, actor_user_id, to_jsonb(event)::text as whole from compliance.audit_event event where application_id = $1',
    [application.id],
  );
  const readers = events
    .filter(({ action }) => action === 'assessment.result_viewed')
    .map((event) => event.actor_user_id);
  expect(readers.toSorted()).toEqual([interviewer.id, recruiter.id].toSorted());
  expect(events.filter(({ whole }) => whole.includes('"passed"'))).toEqual([]);
});
