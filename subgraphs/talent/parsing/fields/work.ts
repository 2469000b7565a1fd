import type { ParsedCv } from '../../../kit/contracts/cv.ts';
import type { TextLine } from '../layout/compose.ts';
import { type Entry, findEntries } from './entries.ts';
import { type Habits, type JobNames, nameJob } from './job-names.ts';
import { organisationScore, titleScore } from './phrase-kinds.ts';
import { fieldOf, type Phrase } from './phrases.ts';

type Job = Entry & JobNames;

export function readWork(lines: TextLine[]): ParsedCv['work'] {
  const entries = findEntries(lines);
  const habits = habitsOf(entries);
  const jobs = entries.map((entry) => ({ ...entry, ...nameJob(entry.phrases, habits) }));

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

/** A CV keeps one layout, so its clear entries settle the unclear ones. */
function habitsOf(entries: Entry[]): Habits {
  let [order, onOneLine] = [0, 0];

  for (const { phrases } of entries) {
    const { title, employer, isSure } = nameJob(phrases, { order: 0, sharesLine: false });
    if (!employer) continue;

    if (isSure && title && titleScore(title.text) > 0) {
      order += 1.25 * Math.sign(employer.start - title.start);
      onOneLine += employer.line === title.line ? 1 : -1;
    } else if (employer === phrases[0] && organisationScore(employer.text) > 1) order -= 0.25;
  }

  // However many agree, a legal form such as `Ltd` still marks the employer.
  return { order: Math.max(-3, Math.min(3, order)), sharesLine: onOneLine > 0 };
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
