import { daysFromNow } from './assignments.ts';
import { tokenOf } from './client.ts';
import { apply } from './intake.ts';
import { linkIn, mailInOutbox } from './mail.ts';
import { unique } from './workspace.ts';

export const CHOICE = {
  title: 'Indexes',
  prompt: 'Which serves a range?',
  kind: 'CHOICE',
  maxScore: 2,
  choices: ['Hash', 'B-tree'],
  correctChoice: 1,
};
const ESSAY = {
  title: 'Design',
  prompt: 'How would you queue mail?',
  maxScore: 5,
  guidance: 'Look for retries.',
};
const UPLOAD = { title: 'Diagram', prompt: 'Draw it.', kind: 'FILE', maxScore: 3 };

export const templateOf = (changes) => ({
  name: unique('Test'),
  type: 'WORK_SAMPLE',
  passMark: 70,
  sections: [CHOICE, ESSAY, UPLOAD],
  ...changes,
});

/** Gives the template, with the id of its newest version. */
export async function saveTemplate(admin, changes) {
  const { template } = await admin.mutate(
    'assessmentTemplateSave',
    templateOf(changes),
    'template { id name versions { id } }',
  );
  return { ...template, versionId: template.versions[0].id };
}

/** A provider, and a template that it holds. */
export async function providerTest(admin, changes) {
  const { provider } = await admin.mutate(
    'assessmentProviderCreate',
    { key: unique('provider'), name: 'Quizworks' },
    'provider { id webhookUrl signingSecret }',
  );
  const held = {
    sections: [],
    providerId: provider.id,
    providerUrl: 'https://tests.example.test/take',
  };
  return { provider, template: await saveTemplate(admin, { ...held, ...changes }) };
}

export const assignmentOf = (application, template, changes) => ({
  applicationId: application.id,
  templateVersionId: template.versionId,
  dueAt: daysFromNow(7),
  ...changes,
});

export const assign = async (person, application, template, changes) =>
  (
    await person.mutate(
      'assessmentAssign',
      assignmentOf(application, template, changes),
      'assessment { id }',
    )
  ).assessment;

export const readAssessment = (person, { id }, selection = 'status') =>
  person.query(`query ($id: ID!) { assessment(id: $id) { ${selection} } }`, { id });

export async function assessmentLink(workspace, address, subject = /^Your assessment/) {
  const mail = await mailInOutbox(workspace, address, subject);
  return { mail, link: linkIn(mail), token: tokenOf(linkIn(mail)) };
}

/** A new applicant who has been mailed a test. */
export async function invited(workspace, { recruiter, job }, template, changes) {
  const email = `${unique('taker')}@example.test`;
  const { application, candidate } = await apply(recruiter, job, { email });
  const assessment = await assign(recruiter, application, template, changes);
  return { email, application, candidate, assessment, ...(await assessmentLink(workspace, email)) };
}

export async function started(workspace, ...rest) {
  const made = await invited(workspace, ...rest);
  await workspace.stranger().mutate('publicAssessmentStart', { token: made.token });
  return made;
}

export const lookAt = (workspace, token, selection = 'status') =>
  workspace
    .stranger()
    .query(`query ($token: String!) { publicAssessment(token: $token) { ${selection} } }`, {
      token,
    });

export function sendFile(
  workspace,
  token,
  { content = 'Boxes and arrows', filename = 'diagram.txt', position = 2 } = {},
) {
  const body = new FormData();
  body.append('file', new Blob([content]), filename);

  const headers = { 'x-link-token': token };
  return workspace
    .stranger()
    .request(`/assessment/sections/${position}/files`, { method: 'POST', body, headers });
}

/** Moves the deadline into the past, and keeps its grace window. */
export const passDeadline = ({ sql }, { id }, minutes = 1) =>
  sql(
    `update hiring.assessment set due_at = now() - make_interval(mins => $2),
       closes_at = now() - make_interval(mins => $2) + (closes_at - due_at) where id = $1`,
    [id, minutes],
  );
