import { runReport, saveReport } from '../../kit/analytics.ts';
import { unique } from '../../kit/workspace.ts';

const ofReport = async (admin) => ({ reportId: (await saveReport(admin)).id });

export const mutations = {
  reportCreate: () => ({ name: unique('Report'), question: { key: 'FUNNEL' } }),
  reportUpdate: async ({ admin }) => ({
    ...(await ofReport(admin)),
    expectedVersion: 1,
    isShared: true,
  }),
  reportDelete: ({ admin }) => ofReport(admin),
  reportSchedule: async ({ admin }) => ({
    ...(await ofReport(admin)),
    expectedVersion: 1,
    cadence: 'WEEKLY',
  }),
  reportRun: ({ admin }) => ofReport(admin),
  reportRunDownload: async ({ admin }) => ({
    reportRunId: (await runReport(admin, await saveReport(admin))).id,
  }),
};
