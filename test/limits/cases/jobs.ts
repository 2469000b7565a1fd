import { pipelineOf } from '../../kit/applications.ts';
import { draftJob, jobContent, openJob } from '../../kit/jobs.ts';
import { postJob } from '../../kit/publications.ts';
import { applicant, applyByForm, followLink, sendForm } from '../../kit/submissions.ts';
import { ids, list, text } from '../fixtures/values.ts';
import { counted, heldBy, mutating, past, upTo } from '../kinds.ts';

const SUBMISSIONS = 'subgraphs/talent/submissions';
const QUESTION = { prompt: 'Why us?', kind: 'TEXT' };

const drafting = (contentOf) =>
  mutating('jobCreate', ({ place }, amount) => ({
    departmentId: place.id,
    content: jobContent(contentOf(amount)),
  }));

const formOf = (job, questions) => ({ jobId: job.id, expectedVersion: 0, questions });

const asking = (questionsOf) =>
  mutating('screeningFormSave', async ({ admin, place }, count) =>
    formOf(await draftJob(admin, place), questionsOf(count)),
  );

export const JOBS = {
  jobDescriptionCharacters: upTo(drafting((length) => ({ description: text(length) }))),
  jobCustomFields: upTo(
    drafting((count) => ({
      customFields: list(count, (index) => ({ label: `Field ${index}`, value: 'Yes' })),
    })),
  ),
  jobRequirements: upTo(
    drafting((count) => ({
      requirements: list(count, (index) => ({
        kind: 'SKILL',
        label: `Skill ${index}`,
        isMandatory: true,
        weight: 1 / count,
      })),
    })),
  ),
  jobAssignees: past(
    mutating('jobCreate', ({ place }, count) => ({
      departmentId: place.id,
      content: jobContent(),
      assignees: ids(count).map((userId) => ({ userId, roleKey: 'sourcer' })),
    })),
  ),
  pipelineStages: past(
    mutating('pipelineSave', ({ admin, job }, count) =>
      pipelineOf(
        admin,
        job,
        list(count, () => 'applied'),
      ),
    ),
  ),
  approvalSteps: upTo(
    mutating('approvalChainSet', async ({ department }, count) => ({
      departmentId: (await department()).id,
      steps: list(count, () => ({ approver: 'HIRING_MANAGER' })),
    })),
  ),
  assignmentBackdateDays: heldBy(
    'subgraphs/hiring/assignments/assignments.test.ts',
    'backdating by more than 30 days',
  ),

  coverLetterCharacters: past(
    mutating('applicationCreate', ({ candidate, job }, length) => ({
      candidateId: candidate.id,
      jobId: job.id,
      coverLetter: text(length),
    })),
  ),
  screeningQuestions: upTo(asking((count) => list(count, () => QUESTION))),
  screeningChoices: upTo(
    asking((count) => [{ ...QUESTION, kind: 'CHOICE', choices: list(count, String) }]),
  ),

  answerCharacters: past(async ({ admin, place, stranger }, length) => {
    const job = await openJob(admin, place);
    await admin.mutate('screeningFormSave', formOf(job, [QUESTION]));

    const form = applicant({ formVersion: '1', 'answer-0': text(length) });
    return (await sendForm(stranger(), await postJob(admin, job), form)).userErrors?.[0].message;
  }),

  privacyNoticeCharacters: upTo(
    mutating('privacyNoticeRevise', async ({ admin }, length) => {
      const { version, ...wording } = await admin.query(
        '{ privacyNotice { version useOfScoring consentWording } }',
      );
      return { ...wording, expectedVersion: version, useOfData: text(length) };
    }),
  ),

  applicationLinkDays: heldBy(`${SUBMISSIONS}/link/link.test.ts`, 'a link lasts seven days'),
  applicationMailAttempts: heldBy(`${SUBMISSIONS}/recovery.test.ts`, 'is tried five times'),

  furtherFiles: counted(async (world) => {
    const { admin, place, stranger } = world;
    const posting = await postJob(admin, await openJob(admin, place));
    const { token } = await applyByForm(world, posting, applicant());

    return {
      async add(index) {
        const file = { filename: 'letter.txt', content: `Letter ${index}` };
        return (await followLink(stranger(), token, 'files', file)).error?.message ?? null;
      },
    };
  }),
};
