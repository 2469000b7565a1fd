import type { ParsedCv } from '../../../kit/contracts/cv.ts';
import type { TextLine } from '../layout/compose.ts';
import { type Entry, findEntries } from './entries.ts';
import { type JobNames, nameJob } from './job-names.ts';
import { organisationScore, titleScore } from './phrase-kinds.ts';
import { fieldOf, type Phrase } from './phrases.ts';

type Job = Entry & JobNames;

export function readWork(lines: TextLine[]): ParsedCv['work'] {
  const entries = findEntries(lines);
  const order = usualOrder(entries);
  const jobs = entries.map((entry) => ({ ...entry, ...nameJob(entry.phrases, order) }));

  return shareEmployers(jobs)
    .filter(({ title, employer }) => title ?? employer)
    .map(({ title, employer, isSure, dates, span }) => ({
      employer: fieldOf(employer, isSure && !employer?.isPlace ? 0.9 : 0.6),
      title: fieldOf(title, isSure ? 0.9 : 0.6),
      startDate: dates?.from ?? null,
      // A job with one date, such as a summer's, began and ended then.
      endDate: dates && !dates.isRange ? dates.from : (dates?.to ?? null),
      isCurrent: dates?.isCurrent ?? false,
      span,
    }));
}

/** A CV keeps one order, so its clear entries settle the unclear ones. */
function usualOrder(entries: Entry[]): number {
  const votes = entries.map((entry) => {
    const { title, employer, isSure } = nameJob(entry.phrases, 0);
    if (isSure && title && employer && titleScore(title.text) > 0)
      return 1.25 * Math.sign(employer.start - title.start);
    return employer && organisationScore(employer.text) > 1 && employer === entry.phrases[0]
      ? -0.25
      : 0;
  });
  // However many agree, a legal form such as `Ltd` still marks the employer.
  return Math.max(
    -3,
    Math.min(
      3,
      votes.reduce((sum, vote) => sum + vote, 0),
    ),
  );
}

/** Several roles may stand under one employer, whose own line may carry the dates of them all. */
function shareEmployers(jobs: Job[]): Job[] {
  let shared: Phrase | undefined;

  return jobs.flatMap((job, index) => {
    const next = jobs[index + 1];
    const first = [job.title, job.employer].toSorted(
      (a, b) => (a?.start ?? 0) - (b?.start ?? 0),
    )[0];
    const name = titleScore(job.title?.text ?? '') > 0 ? undefined : first;

    if (
      name &&
      next?.title &&
      next.isSure &&
      !hasOwnEmployer(next, name) &&
      covers(job, next) &&
      !(job.title && job.employer && job.hasDescription)
    ) {
      shared = name;
      return [];
    }
    if (shared && job.title && !hasOwnEmployer(job, shared)) return { ...job, employer: shared };

    const standsAbove = job.employer && job.title && job.employer.line.start < job.title.line.start;
    shared = standsAbove ? job.employer : undefined;
    return job;
  });
}

/** Under an employer's line, a plain phrase after a title is a team or the start of a description. */
function hasOwnEmployer({ employer, title }: Job, shared: Phrase): boolean {
  if (!employer) return false;
  return (
    employer.after === 'at' ||
    organisationScore(employer.text) > 1 ||
    employer.start < (title?.start ?? 0) ||
    (!employer.isPlace &&
      employer.line.style === shared.line.style &&
      employer.line !== title?.line)
  );
}

function covers({ dates: outer }: Job, { dates: inner }: Job): boolean {
  if (!outer || !inner) return false;

  const year = (date: { value: string } | null) => date?.value.slice(0, 4) ?? '9999';
  return year(outer.from) <= year(inner.from) && year(outer.to) >= year(inner.to);
}
