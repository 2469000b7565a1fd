import { beforeAll, expect, test } from '@jest/globals';
import {
  moveStage,
  oneApplication,
  pipelineOf,
  savePipeline,
} from '../../../test/kit/applications.ts';
import { apply, finished } from '../../../test/kit/intake.ts';
import { settled, threadOf } from '../../../test/kit/messages.ts';
import { sharedWorkspace } from '../../../test/kit/workspace.ts';

const STEPS = ['applied', 'screening', 'hired'];
const sending = (autoNotifyTemplateKey, toStageKey = 'screening') => ({
  rules: [{ toStageKey, autoNotifyTemplateKey }],
});

let workspace, admin;
beforeAll(async () => {
  workspace = await sharedWorkspace();
  ({ admin } = workspace);
});

test('a rule never sends a rejection, a template with blanks, or word of a hire', async () => {
  const { job } = await oneApplication(workspace);
  const refusal = async (...rule) =>
    admin.refusal('pipelineSave', await pipelineOf(admin, job, STEPS, sending(...rule)));

  expect(await refusal('rejection')).toEqual(['unknown_reference']);
  expect(await refusal('availability_request')).toEqual(['unknown_reference']);
  expect(await refusal('application_update', 'hired')).toEqual(['field_invalid']);
});

test('a rule writes once in the mover’s name, also in bulk, and not to who may not be contacted', async () => {
  const { recruiter, job, application } = await oneApplication(workspace);
  await savePipeline(admin, job, STEPS, sending('application_update'));

  for (const key of ['screening', 'applied', 'screening'])
    await moveStage(recruiter, application, key);
  expect(await threadOf(recruiter, application, 'body')).toEqual([
    { body: expect.stringContaining('Rita Recruiter') },
  ]);

  const quiet = await apply(recruiter, job);
  await recruiter.mutate('candidateSetStatus', {
    candidateId: quiet.candidate.id,
    status: 'DO_NOT_CONTACT',
  });
  const move = { applicationIds: [quiet.application.id], toStageKey: 'screening' };
  const { asyncJob } = await recruiter.mutate('applicationBulkMoveStage', move, 'asyncJob { id }');
  expect(await finished(recruiter, asyncJob)).toBe('SUCCEEDED');

  const [message] = await threadOf(recruiter, quiet.application);
  expect((await settled(recruiter, message)).status).toBe('SUPPRESSED');
});
