import { beforeAll, expect, test } from '@jest/globals';
import {
  CHOICE,
  invited,
  lookAt,
  passDeadline,
  readAssessment,
  saveTemplate,
  sendFile,
  started,
} from '../../../../test/kit/assessments.ts';
import { hiringDesk } from '../../../../test/kit/hiring-desk.ts';
import { notified } from '../../../../test/kit/notifications.ts';
import { eventually, sharedWorkspace } from '../../../../test/kit/workspace.ts';

let workspace, desk, template;

beforeAll(async () => {
  workspace = await sharedWorkspace();
  desk = await hiringDesk(workspace);
  template = await saveTemplate(workspace.admin);
});

const act = (verb, token, input) =>
  workspace.stranger().refusal(`publicAssessment${verb}`, { token, ...input });
const answers = (position, text) => ({ answers: [{ position, text }] });

test('questions show after the start, a draft is the candidate’s alone, and a link submits once', async () => {
  const { token, assessment } = await invited(workspace, desk, template);
  const shown = async () =>
    (await lookAt(workspace, token, 'sections { text }')).sections.map(({ text }) => text);
  const handedIn = async () =>
    (await readAssessment(desk.recruiter, assessment, 'answers { text automaticScore }')).answers;

  expect(await shown()).toEqual([]);
  expect(await act('Submit', token)).toEqual(['assessment_state_conflict']);

  await act('Start', token);
  await act('Save', token, answers(0, 'B-tree'));
  await act('Save', token, answers(1, 'In a table'));
  expect(await act('Save', token, answers(0, 'Neither'))).toEqual(['field_invalid']);
  expect(await act('Save', token, answers(9, 'More'))).toEqual(['field_invalid']);
  expect(await shown()).toEqual(['B-tree', 'In a table', '']);
  expect(await handedIn()).toEqual([]);

  expect((await Promise.all([act('Submit', token), act('Submit', token)])).flat()).toEqual([
    'assessment_state_conflict',
  ]);
  expect(await act('Save', token, answers(1, 'Changed'))).toEqual(['assessment_state_conflict']);
  expect(await handedIn()).toMatchObject([
    { automaticScore: 2 },
    { text: 'In a table' },
    { text: null },
  ]);
  await notified(desk.recruiter, 'assessment_submitted');
});

test('a submission gives the job that grades it', async () => {
  const { token } = await invited(workspace, desk, template);
  await act('Start', token);

  const stranger = workspace.stranger();
  const { asyncJobId } = await stranger.mutate('publicAssessmentSubmit', { token }, 'asyncJobId');
  expect(
    await workspace.sql('select kind from platform.async_job where id = $1', [asyncJobId]),
  ).toEqual([{ kind: 'assessment_grade' }]);
});

test.each([
  [0, ['assessment_expired']],
  [15, []],
])(
  'five minutes late, with %i minutes of grace, a submission gets %j',
  async (graceMinutes, codes) => {
    const { token, assessment } = await started(
      workspace,
      desk,
      await saveTemplate(workspace.admin, { graceMinutes }),
    );
    await passDeadline(workspace, assessment, 5);

    expect(await act('Submit', token)).toEqual(codes);
  },
);

test.each([
  [true, { status: 'GRADED', score: { percentage: 100 } }],
  [false, { status: 'SUBMITTED', score: null }],
])(
  'choices mark themselves, and with results visible: %s, the candidate sees %j',
  async (isResultCandidateVisible, seen) => {
    const quiz = await saveTemplate(workspace.admin, {
      sections: [CHOICE],
      isResultCandidateVisible,
    });
    const { token, assessment } = await started(workspace, desk, quiz);
    await act('Submit', token, answers(0, 'B-tree'));

    const result = await eventually(
      async () =>
        (await readAssessment(desk.recruiter, assessment, 'result { source passed }')).result,
    );
    expect(result).toEqual({ source: 'AUTOMATIC', passed: true });
    expect(await lookAt(workspace, token, 'status score { percentage }')).toEqual(seen);
  },
);

test('a file is screened, and comes only as a download to someone who may read the answers', async () => {
  const { token, assessment } = await started(workspace, desk, template);
  const other = await started(workspace, desk, template);
  const refusal = async (...sent) => (await (await sendFile(workspace, ...sent)).json()).error.code;

  expect(await refusal(token, { content: '#!/bin/sh\necho hello' })).toBe('executable');
  expect(await refusal(token, { content: '<html>Hello</html>' })).toBe('unsupported_format');
  expect(await refusal(token, { position: 1 })).toBe('field_invalid');
  expect(await refusal(`${token}x`)).toBe('link_expired');

  await sendFile(workspace, token, { filename: 'draft.txt' });
  await sendFile(workspace, token);
  const [draft, kept] = (await lookAt(workspace, token, 'sections { files { id } }')).sections[2]
    .files;
  expect(await act('RemoveFile', other.token, { fileId: draft.id })).toEqual(['not_found']);
  expect(await act('RemoveFile', token, { fileId: draft.id })).toEqual([]);
  expect((await desk.recruiter.request(`/assessment-files/${kept.id}`)).status).toBe(404);

  await act('Submit', token);
  expect(await refusal(token)).toBe('assessment_state_conflict');

  const { files } = (
    await readAssessment(desk.recruiter, assessment, 'answers { files { downloadUrl } }')
  ).answers[2];
  expect(files).toHaveLength(1);
  const response = await desk.recruiter.request(
    (await desk.recruiter.request(files[0].downloadUrl)).headers.get('location'),
  );
  expect(response.headers.get('content-disposition')).toMatch(/^attachment/);
  expect(await response.text()).toBe('Boxes and arrows');
  expect((await (await hiringDesk(workspace)).recruiter.request(files[0].downloadUrl)).status).toBe(
    404,
  );
});
