import {
  assignmentOf,
  invited,
  lookAt,
  providerTest,
  saveTemplate,
  sendFile,
  started,
  templateOf,
} from '../../kit/assessments.ts';
import { daysFromNow } from '../../kit/assignments.ts';
import { hiringDesk } from '../../kit/hiring-desk.ts';
import { apply } from '../../kit/intake.ts';
import { unique } from '../../kit/workspace.ts';

const setUps = new WeakMap();

/** A desk and a template. */
function setUpOf(workspace) {
  if (!setUps.has(workspace))
    setUps.set(workspace, Promise.all([hiringDesk(workspace), saveTemplate(workspace.admin)]));
  return setUps.get(workspace);
}

const open = (input) => async (workspace) => ({
  assessmentId: (await invited(workspace, ...(await setUpOf(workspace)))).assessment.id,
  ...input,
});

const taking = (input) => async (workspace) => ({
  token: (await started(workspace, ...(await setUpOf(workspace)))).token,
  ...input,
});

const connected =
  (input) =>
  async ({ admin }) => ({ providerId: (await providerTest(admin)).provider.id, ...input });

export const mutations = {
  assessmentTemplateSave: () => templateOf(),
  assessmentTemplateSetActive: async ({ admin }) => ({
    templateId: (await saveTemplate(admin)).id,
    isActive: false,
  }),

  assessmentProviderCreate: () => ({ key: unique('provider'), name: 'Quizworks' }),
  assessmentProviderSetEnabled: connected({ isEnabled: false }),
  assessmentProviderRotateSecret: connected(),

  async assessmentAssign(workspace) {
    const [{ recruiter, job }, template] = await setUpOf(workspace);
    return assignmentOf((await apply(recruiter, job)).application, template, {
      notifyCandidate: false,
    });
  },

  assessmentCancel: open({ reason: 'Not needed' }),
  assessmentExtend: open({ dueAt: daysFromNow(14) }),
  assessmentResendInvite: open(),
  assessmentRecordResult: open({ rawScore: 8 }),

  publicAssessmentStart: taking(),
  publicAssessmentSave: taking({ answers: [{ position: 1, text: 'A table' }] }),
  publicAssessmentSubmit: taking(),

  async publicAssessmentRemoveFile(workspace) {
    const { token } = await taking()(workspace);
    await sendFile(workspace, token);
    const { sections } = await lookAt(workspace, token, 'sections { files { id } }');
    return { token, fileId: sections[2].files[0].id };
  },
};
