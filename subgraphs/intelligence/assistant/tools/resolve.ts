// From what someone typed to one record that they may see, or else to a question back.
import { z } from 'zod';
import { isUuid } from '../../../kit/index.ts';
import { plain } from '../markup.ts';
import type { Focus } from '../understanding/understand.ts';
import { closest, wordsOf } from './closest.ts';
import { citeCandidate, citeJob, type Lookup, read } from './lookup.ts';
import { Conclusion } from './tool.ts';
import {
  AssistantApplicationsOfDocument,
  type AssistantApplicationsOfQuery,
  AssistantCandidateDocument,
  AssistantCandidatesDocument,
  AssistantJobDocument,
  AssistantJobsDocument,
  type CitedCandidateFragment,
  type CitedJobFragment,
} from './whitelist.generated.ts';
import { item, paragraphs } from './wording.ts';

export const typedText = z
  .string()
  .trim()
  .min(1)
  .max(200)
  .refine((text) => !/[\p{Cc}\p{Cs}]/u.test(text), 'Keep this to one line.');
export const candidateName = typedText.optional().describe('A name, reference code or id');
export const jobName = typedText.optional().describe('A job’s title, reference code or id');

const CHOICES = 6;

interface Choice {
  id: string;
  line: string;
  reply: string;
}

function askWhich(kind: keyof Focus, question: string, choices: Choice[] = []): Conclusion {
  return new Conclusion({
    text: paragraphs(
      question,
      choices.map(({ line }) => line),
    ),
    asks: kind,
    listed: choices.map(({ id }) => ({ [kind]: id })),
    choices: choices.map(({ reply }) => reply),
  });
}

/** What is out of scope gets the same words as what never existed. */
function notFound(kind: keyof Focus, typed: string, choices: Choice[] = []): Conclusion {
  const named = isUuid(typed) ? `such ${kind}` : `${kind} called “${plain(typed)}”`;
  const text = `I found no ${named} among those that you have access to.`;
  const { finding } = askWhich(kind, choices.length > 0 ? `${text} Did you mean:` : text, choices);
  return new Conclusion({ ...finding, outcome: 'not_found' });
}

function theOne<Row>(
  kind: keyof Focus,
  typed: string,
  { rows, isSure }: { rows: Row[]; isSure: boolean },
  choiceOf: (row: Row) => Choice,
): Row {
  const [first] = rows;
  if (first && isSure && rows.length === 1) return first;

  const choices = rows.slice(0, CHOICES).map(choiceOf);
  if (!first || !isSure) throw notFound(kind, typed, choices);

  const more = rows.length > CHOICES ? ` These are ${CHOICES} of them.` : '';
  throw askWhich(
    kind,
    `Several ${kind}s match “${plain(typed)}”.${more} Which do you mean?`,
    choices,
  );
}

export async function resolveCandidate(
  lookup: Lookup,
  typed?: string,
): Promise<CitedCandidateFragment> {
  if (!typed) throw askWhich('candidate', 'Which candidate do you mean?');
  if (isUuid(typed)) {
    const { candidate } = await read(lookup, AssistantCandidateDocument, { id: typed });
    if (!candidate) throw notFound('candidate', typed);
    return candidate;
  }

  const search = async (q: string) =>
    q ? (await read(lookup, AssistantCandidatesDocument, { q, first: 100 })).candidates.nodes : [];
  const byName = async (joint: string) => {
    const words =
      typed
        .toLowerCase()
        .replaceAll("'", '')
        .match(/[\p{L}\p{M}]+/gu) ?? [];
    const rows = await search(words.slice(0, 6).join(joint));
    return closest(typed, rows, ({ displayName }) => displayName);
  };

  const code = /\b(?:can|app)-\d+\b|\b[\w.+-]+@[\w.-]+/i.exec(typed)?.[0];
  let found = code ? { rows: await search(code), isSure: true } : await byName(' ');
  if (!found.isSure) found = await byName(' OR ');

  return theOne('candidate', typed, found, (candidate) => ({
    id: candidate.id,
    line: item(citeCandidate(lookup, candidate), candidate.currentTitle, candidate.referenceCode),
    reply: `${candidate.displayName} (${candidate.referenceCode})`,
  }));
}

const JOB_CODE = /\bjob-\d+\b/i;

function jobChoice(
  lookup: Lookup,
  job: CitedJobFragment,
  ...facts: (string | undefined)[]
): Choice {
  return {
    id: job.id,
    line: item(citeJob(lookup, job), ...facts, job.referenceCode),
    reply: `${job.title} (${job.referenceCode})`,
  };
}

export async function resolveJob(lookup: Lookup, typed?: string): Promise<CitedJobFragment> {
  if (typed && isUuid(typed)) {
    const { job } = await read(lookup, AssistantJobDocument, { id: typed });
    if (!job) throw notFound('job', typed);
    return job;
  }

  const search = async (q?: string, status?: string[]) =>
    (await read(lookup, AssistantJobsDocument, { q, filter: { status } })).jobs.nodes;
  type Found = Awaited<ReturnType<typeof search>>[number];
  const choiceOf = (job: Found): Choice =>
    jobChoice(lookup, job, job.department.label, job.location?.label, job.status.label);

  if (!typed) {
    const open = await search(undefined, ['open']);
    if (open.length === 1 && open[0]) return open[0];
    throw askWhich('job', 'For which job?', open.slice(0, CHOICES).map(choiceOf));
  }

  const code = JOB_CODE.exec(typed)?.[0];
  if (code) return theOne('job', typed, { rows: await search(code), isSure: true }, choiceOf);

  // The search takes part of a title, so a word's beginning also finds its plural or a later slip.
  const stems = wordsOf(typed)
    .slice(0, 3)
    .map((word) => word.slice(0, 4));
  const pages = await Promise.all([typed, ...stems].map((q) => search(q)));
  const jobs = [...new Map(pages.flat().map((job) => [job.id, job])).values()];

  let found = closest(typed, jobs, ({ title }) => title);
  if (found.rows.length > 1) {
    const placed = closest(
      typed,
      found.rows,
      (job) => `${job.title} ${job.department.label} ${job.location?.label ?? ''}`,
    );
    if (placed.isSure) found = placed;
  }
  const open = found.rows.filter(({ status }) => status.key === 'open');
  return theOne('job', typed, open.length > 0 ? { ...found, rows: open } : found, choiceOf);
}

export type Standing = AssistantApplicationsOfQuery['applications']['nodes'][number];

/** A candidate's applications; with a job, those to it. */
export async function applicationsOf(
  lookup: Lookup,
  candidateId: string,
  job?: string,
): Promise<Standing[]> {
  const { nodes } = (await read(lookup, AssistantApplicationsOfDocument, { candidateId }))
    .applications;
  if (!job) return nodes;

  const key = JOB_CODE.exec(job)?.[0].toUpperCase() ?? job;
  const exact = nodes.filter((node) => [node.job.id, node.job.referenceCode].includes(key));
  const near = closest(job, nodes, (node) => node.job.title);
  return exact.length > 0 || !near.isSure ? exact : near.rows;
}

export async function resolveApplication(
  lookup: Lookup,
  args: { candidate?: string; job?: string },
): Promise<Standing> {
  const candidate = await resolveCandidate(lookup, args.candidate);
  const named = await applicationsOf(lookup, candidate.id, args.job);
  const all = named.length > 0 || !args.job ? named : await applicationsOf(lookup, candidate.id);
  const active = all.filter(({ isActive }) => isActive);

  const [first, ...others] = active.length > 0 ? active : all;
  if (first && others.length === 0 && named.length > 0) return first;

  const link = citeCandidate(lookup, candidate);
  const text = `${link} has no ${first ? 'such ' : ''}application that you have access to.`;
  if (!first) throw new Conclusion({ text });

  const question =
    named.length > 0
      ? `${link} has applied to several jobs. Which do you mean?`
      : `${text} Did you mean:`;
  throw askWhich(
    'job',
    question,
    [first, ...others].map(({ job }) => jobChoice(lookup, job)),
  );
}
