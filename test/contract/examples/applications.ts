import {
  changeOf,
  oneApplication,
  pipelineOf,
  reject,
  savePipeline,
} from '../../kit/applications.ts';
import { draftJob, openJob } from '../../kit/jobs.ts';
import { unique } from '../../kit/workspace.ts';

const changing = (input) => async (workspace) =>
  changeOf(workspace.admin, (await oneApplication(workspace)).application, input);

const newStage = () => ({ key: unique('stage'), label: unique('Stage') });
const STEPS = ['applied', 'interview', 'hired'];

export const mutations = {
  async candidateUpdate(workspace) {
    const { candidate } = await oneApplication(workspace);
    return { candidateId: candidate.id, expectedVersion: candidate.version, noticePeriodDays: 30 };
  },

  async applicationCreate(workspace) {
    const { candidate, department, recruiter } = await oneApplication(workspace);
    return { candidateId: candidate.id, jobId: (await openJob(recruiter, department)).id };
  },

  applicationUpdate: changing({ sourceNote: 'Met at a job fair' }),
  applicationMoveStage: changing({ toStageKey: 'screening' }),
  applicationReject: changing({ reasonKey: 'missing_skills' }),
  applicationWithdraw: changing(),
  applicationHold: changing({ reasonKey: 'in_reserve' }),
  applicationRemove: changing(),

  applicationBulkMoveStage: async (workspace) => ({
    applicationIds: [(await oneApplication(workspace)).application.id],
    toStageKey: 'screening',
  }),

  async applicationReactivate(workspace) {
    const { recruiter, application } = await oneApplication(workspace);
    return changeOf(recruiter, await reject(recruiter, application));
  },

  async applicationRestore(workspace) {
    const input = await changing()(workspace);
    await workspace.admin.mutate('applicationRemove', input);
    return { applicationId: input.applicationId };
  },

  stageCreate: async () => newStage(),

  async stageUpdate({ admin }) {
    const { stage } = await admin.mutate('stageCreate', newStage(), 'stage { id version }');
    return { stageId: stage.id, expectedVersion: stage.version, colour: 'TEAL' };
  },

  async stageDelete({ admin }) {
    const { stage } = await admin.mutate('stageCreate', newStage(), 'stage { id version }');
    return { stageId: stage.id, expectedVersion: stage.version };
  },

  pipelineSave: async ({ admin, department }) =>
    pipelineOf(admin, await draftJob(admin, await department()), STEPS),

  async pipelineReset({ admin, department }) {
    const job = await draftJob(admin, await department());
    const { pipeline } = await savePipeline(admin, job, STEPS);
    return { jobId: job.id, expectedVersion: pipeline.version };
  },
};
