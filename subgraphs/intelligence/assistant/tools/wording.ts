import { plain } from '../markup.ts';
import type { Focus } from '../understanding/understand.ts';
import type { AssistantStandingFragment, CitedApplicationFragment } from './whitelist.generated.ts';

type Optional = string | false | 0 | null | undefined;

export function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? '' : 's'}`;
}

/** One line of a list: a link, and those of its facts that the reader may see. */
export function item(link: string, ...facts: Optional[]): string {
  return `- ${[link, ...facts.flatMap((fact) => (fact ? plain(fact) : []))].join(' · ')}`;
}

export function paragraphs(...parts: (Optional | string[])[]): string {
  return parts
    .map((part) => (Array.isArray(part) ? part.join('\n') : part))
    .filter(Boolean)
    .join('\n\n');
}

export function yearsOf(months: number | null | undefined): Optional {
  if (months == null) return null;
  return months < 12
    ? 'under a year of experience'
    : `${counted(Math.floor(months / 12), 'year')} of experience`;
}

export function scoreOf({ currentScore }: AssistantStandingFragment): Optional {
  return (
    currentScore &&
    `score ${Math.round(currentScore.overall)}, a ${currentScore.band.toLowerCase()} match`
  );
}

export function stageOf({
  stage,
  status,
  isActive,
  daysInStage,
}: AssistantStandingFragment): string {
  if (!isActive) return status.key === 'hired' ? status.label : `${status.label} at ${stage.label}`;

  const waiting = `${stage.label} ${daysInStage ? `for ${counted(daysInStage, 'day')}` : 'since today'}`;
  return status.key === 'on_hold' ? `${waiting}, on hold` : waiting;
}

export function timeIn(timeZone: string, instant: string): string {
  return new Date(instant).toLocaleString('en-GB', {
    timeZone,
    weekday: 'short',
    day: 'numeric',
    month: 'short',
    hour: '2-digit',
    minute: '2-digit',
    timeZoneName: 'short',
  });
}

export function focusOn({ candidate, job }: CitedApplicationFragment): Focus {
  return { candidate: candidate.id, job: job.id };
}

export function periodOf(from: string, to?: string): string {
  const [first, last] = [from, to].map(
    (day) =>
      day && new Date(day).toLocaleDateString('en-GB', { dateStyle: 'medium', timeZone: 'UTC' }),
  );
  if (!last) return `from ${first}`;
  return first === last ? `on ${first}` : `from ${first} to ${last}`;
}
