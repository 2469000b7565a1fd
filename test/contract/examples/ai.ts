import { draft, requestOf } from '../../kit/ai.ts';
import { draftJob } from '../../kit/jobs.ts';
import { capabilitiesOf, connectModel, providerInput, startModel } from '../../kit/model.ts';

const anyProvider = async () => providerInput(await startModel());

const provider = async ({ admin }, input) =>
  (await admin.mutate('aiProviderCreate', input ?? (await anyProvider()), 'aiProvider { id }'))
    .aiProvider;

async function jobWithModel({ admin, department }, turn) {
  const model = await startModel();
  model.script(turn);
  await connectModel(admin, model);
  return draftJob(admin, await department());
}

const pending = async (workspace) =>
  draft(workspace.admin, 'JOB_DESCRIPTION', await jobWithModel(workspace, 'Build things with us.'));

export const mutations = {
  aiProviderCreate: anyProvider,
  aiProviderDelete: async (workspace) => ({ aiProviderId: (await provider(workspace)).id }),
  aiProviderTest: async (workspace) => ({ aiProviderId: (await provider(workspace)).id }),

  async aiProviderUpdate(workspace) {
    const input = await anyProvider();
    const { id } = await provider(workspace, input);
    return { ...input, aiProviderId: id, expectedVersion: 1, timeoutSeconds: 30 };
  },

  async aiCapabilityUpdate({ admin }) {
    const [{ id, version }] = await capabilitiesOf(admin);
    return { aiCapabilityId: id, expectedVersion: version, isEnabled: true };
  },

  aiPromptVersionCreate: async ({ admin }) => ({
    aiCapabilityId: (await capabilitiesOf(admin))[0].id,
    text: 'Be brief.',
    changeReason: 'Answers were too long',
  }),

  aiQuotaUpdate: () => ({ expectedVersion: 1, dailyRunsPerPerson: 200, monthlyBudgetUsd: 50 }),

  // The model stalls, so that a replay finds the suggestion as it was.
  aiSuggestionRequest: async (workspace) =>
    requestOf('JOB_DESCRIPTION', await jobWithModel(workspace, { stalls: true })),

  aiSuggestionAccept: async (workspace) => ({ aiSuggestionId: (await pending(workspace)).id }),
  aiSuggestionDismiss: async (workspace) => ({
    aiSuggestionId: (await pending(workspace)).id,
    reason: 'Too vague',
  }),

  aiRunReview: async (workspace) => ({
    aiRunId: (await pending(workspace)).aiRunId,
    verdict: 'CORRECT',
  }),
};
