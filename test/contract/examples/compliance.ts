import { plantJob } from '../../kit/async-jobs.ts';
import { exportLog } from '../../kit/audit.ts';

export const mutations = {
  asyncJobCancel: async (workspace) => ({ asyncJobId: await plantJob(workspace) }),

  asyncJobRetry: async (workspace) => ({
    asyncJobId: await plantJob(workspace, { status: 'DEAD_LETTER' }),
  }),

  auditLogVerify: () => ({}),

  auditExportCreate: () => ({
    occurredFrom: new Date(Date.now() - 60_000),
    occurredTo: new Date(),
  }),

  auditExportDownload: async ({ admin }) => ({ auditExportId: await exportLog(admin) }),

  async auditLogRedact({ sql }) {
    const [{ id }] = await sql('select id from compliance.audit_event order by id limit 1');
    return { eventIds: [id], reason: 'It names a person' };
  },
};
