import { z } from 'zod';
import { holds, sharedJobs } from '../../../kit/index.ts';
import { plain } from '../markup.ts';
import { wordsOf } from './closest.ts';
import { citeApplication, citeJob, type Lookup, read } from './lookup.ts';
import { jobName, resolveJob, typedText } from './resolve.ts';
import { tool } from './tool.ts';
import {
  AssistantApplicationsDocument,
  AssistantOpenJobsDocument,
  type AssistantOpenJobsQuery,
  AssistantPipelineDocument,
  AssistantRequirementsDocument,
} from './whitelist.generated.ts';
import { counted, focusOn, item, paragraphs, scoreOf, stageOf } from './wording.ts';

const SHOWN = 15;
const input = z.strictObject({ job: jobName });

export const bestApplicants = tool({
  key: 'best_applicants',
  title: 'The best applicants for a job',
  description: 'A job’s active applications with the highest scores.',
  input: input.extend({ count: z.int().min(1).max(100).default(5) }),
  needs: ['application.read', 'scoring.read'],
  examples: [
    { question: 'Who are the best applicants?' },
    { question: 'Who are the best applicants for this job?', about: 'JOB' },
  ],

  async run(lookup, args) {
    const job = await resolveJob(lookup, args.job);
    const link = citeJob(lookup, job);
    const { applications } = await read(lookup, AssistantApplicationsDocument, {
      filter: { jobId: job.id, isActive: true },
      sort: 'SCORE_DESC',
      first: Math.min(args.count, 25),
    });

    const scored = applications.nodes.filter(({ currentScore }) => currentScore);
    return {
      text: paragraphs(
        scored.length > 0
          ? `The highest scores among the active applicants for ${link}:`
          : `${link} has no active applicant with a score that you have access to.`,
        scored.map((one) =>
          item(
            citeApplication(lookup, one, { fieldPath: 'currentScore' }),
            scoreOf(one),
            stageOf(one),
          ),
        ),
        scored.length > 0 && 'A score compares a CV with the requirements. It decides nothing.',
      ),
      count: scored.length,
      focus: { job: job.id },
      listed: scored.map(focusOn),
    };
  },
});

export const jobPipeline = tool({
  key: 'job_pipeline',
  title: 'A job’s pipeline',
  description: 'How many applications a job has in each stage.',
  input,
  needs: ['application.read'],
  examples: [{ question: 'Show this job’s pipeline', about: 'JOB' }],

  async run(lookup, args) {
    const cited = await resolveJob(lookup, args.job);
    const { job } = await read(lookup, AssistantPipelineDocument, { id: cited.id });
    const link = citeJob(lookup, cited, '/board');
    if (!job) return { text: `You do not have access to ${link}.`, count: 0, outcome: 'no_access' };

    const isWhole = await sharedJobs.allows(lookup.ctx, 'application.read', cited.id);
    if (!isWhole) lookup.countedBy.push('application.read');

    const { total, rejected, withdrawn } = job.applicationCounts;
    return {
      text: paragraphs(
        `${link} (${job.status.label.toLowerCase()}) has ${counted(total, 'application')}${isWhole ? '' : ' that you have access to'}.`,
        total &&
          job.pipelineSummary.map(({ stage, count, overdueCount }) =>
            item(`${plain(stage.label)}: **${count}**`, overdueCount && `${overdueCount} overdue`),
          ),
        rejected + withdrawn > 0 &&
          `Besides these: ${rejected} rejected and ${withdrawn} withdrawn.`,
      ),
      count: total,
      focus: { job: cited.id },
    };
  },
});

export const jobRequirements = tool({
  key: 'job_requirements',
  title: 'What a job asks for',
  description: 'A job’s description and requirements.',
  input,
  needs: ['job.read'],

  async run(lookup, args) {
    const cited = await resolveJob(lookup, args.job);
    const { job } = await read(lookup, AssistantRequirementsDocument, { id: cited.id });
    const { description = '', requirements = [] } = job?.currentVersion ?? {};

    return {
      text: paragraphs(
        `${citeJob(lookup, cited)} asks for:`,
        requirements.map(({ label, isMandatory }) => item(plain(label), isMandatory && 'required')),
        plain(description.slice(0, 4000)),
      ),
      count: 1,
      focus: { job: cited.id },
    };
  },
});

export const stuckApplications = tool({
  key: 'stuck_applications',
  title: 'Who is stuck',
  description: 'Applications that have been in their stage for longer than its time limit.',
  input,
  needs: ['application.read'],
  examples: [
    { question: 'Who is stuck?' },
    { question: 'Who is stuck in this job?', about: 'JOB' },
  ],

  async run(lookup, args) {
    const job = args.job ? await resolveJob(lookup, args.job) : null;
    const filter = { jobId: job?.id, isOverdue: true };
    const { nodes, pageInfo } = (
      await read(lookup, AssistantApplicationsDocument, { filter, first: 100 })
    ).applications;
    lookup.countedBy.push('application.read');

    const longest = nodes.toSorted((a, b) => b.daysInStage - a.daysInStage).slice(0, SHOWN);
    const where = job ? ` for ${citeJob(lookup, job)}` : '';
    const many = `${pageInfo.hasNextPage ? 'More than ' : ''}${counted(nodes.length, 'application')}`;
    return {
      text: paragraphs(
        nodes.length > 0
          ? `${many}${where} ${nodes.length === 1 ? 'is' : 'are'} past the time limit of the stage:`
          : `Nobody that you have access to is past the time limit of their stage${where}.`,
        longest.map((one) =>
          item(citeApplication(lookup, one), !job && one.job.title, stageOf(one)),
        ),
        nodes.length > SHOWN &&
          `These ${SHOWN} have waited longest${pageInfo.hasNextPage ? ', of the newest 100' : ''}.`,
      ),
      count: nodes.length,
      focus: { job: job?.id },
      listed: longest.map(focusOn),
    };
  },
});

async function allOpenJobs(
  lookup: Lookup,
  after?: string | null,
): Promise<AssistantOpenJobsQuery['jobs']['nodes']> {
  const { nodes, pageInfo } = (await read(lookup, AssistantOpenJobsDocument, { after })).jobs;
  return pageInfo.hasNextPage
    ? [...nodes, ...(await allOpenJobs(lookup, pageInfo.endCursor))]
    : nodes;
}

export const openJobs = tool({
  key: 'open_jobs',
  title: 'Open jobs',
  description: 'The jobs that are open, the newest first.',
  input: z.strictObject({
    matching: typedText.optional().describe('Words of a title, department or location'),
  }),
  needs: ['job.read'],
  mayUse: ['application.read'],
  examples: [{ question: 'Which jobs are open?' }],

  async run(lookup, { matching }) {
    const stems = wordsOf(matching ?? '').map((word) => word.replace(/(?<=...)(s|ing)$/, ''));
    const jobs = (await allOpenJobs(lookup)).filter(({ title, department, location }) => {
      const words = wordsOf(`${title} ${department.fullLabel} ${location?.label ?? ''}`);
      return stems.every((stem) => words.some((word) => word.startsWith(stem)));
    });
    lookup.countedBy.push('job.read');

    const shown = jobs.slice(0, SHOWN);
    const seesApplicants = holds(lookup.ctx, 'application.read');
    return {
      text: paragraphs(
        `You have access to ${counted(jobs.length, 'open job')}${matching ? ` matching “${plain(matching)}”` : ''}${jobs.length > 0 ? ':' : '.'}`,
        shown.map((job) =>
          item(
            citeJob(lookup, job),
            job.department.label,
            job.location?.label,
            job.daysOpen ? `open for ${counted(job.daysOpen, 'day')}` : 'opened today',
            seesApplicants && counted(job.applicationCounts.active, 'active applicant'),
          ),
        ),
        jobs.length > SHOWN && `These are the newest ${SHOWN}.`,
      ),
      count: jobs.length,
      listed: shown.map(({ id }) => ({ job: id })),
    };
  },
});
