import type { UserError } from '../../../kit/index.ts';

export const MERGE_FIELDS = {
  'candidate.name': 'Candidate’s name',
  'candidate.first_name': 'Candidate’s first name',
  'job.title': 'Job title',
  'company.name': 'Company',
  'sender.name': 'Sender’s name',
  'sender.title': 'Sender’s job title',
};

export interface Text {
  subject: string;
  body: string;
}

export type MergeValues = ReadonlyMap<string, string | null | undefined>;

const PLACEHOLDER = /\{\{([^{}]*)\}\}/g;
/** Double braces without their pair, or a field's name in single ones. */
const BROKEN = /\{\{|\}\}|\{\s*(?:candidate|job|company|sender)\.\w+\s*\}/;
const FAULTS_NAMED = 20;

const PARTS = ['subject', 'body'] as const;

const fieldOf = (written: string): string => written.trim().toLowerCase();

const fieldsIn = (text: string): string[] => [
  ...new Set([...text.matchAll(PLACEHOLDER)].map(([, written = '']) => fieldOf(written))),
];

export const isAllowed = (field: string, customFields: string[]): boolean =>
  Object.hasOwn(MERGE_FIELDS, field) || customFields.includes(field);

/** What is wrong with the placeholders, whoever the message is for. */
export function faultsIn(text: Text, customFields: string[], prefix = ''): UserError[] {
  return PARTS.flatMap((part) => {
    const path = prefix + part;
    const faults = fieldsIn(text[part])
      .filter((field) => !isAllowed(field, customFields))
      .slice(0, FAULTS_NAMED)
      .map((field) => ({
        path,
        code: 'unknown_merge_field',
        message: `There is no placeholder {{${field}}}.`,
      }));

    if (BROKEN.test(text[part].replaceAll(PLACEHOLDER, ' '))) {
      const message = 'A placeholder needs two braces on each side, as in {{job.title}}.';
      faults.push({ path, code: 'malformed_placeholder', message });
    }
    return faults;
  });
}

/** How much text `fill` would put in, known without building it. */
export function lengthOfFillings({ subject, body }: Text, values: MergeValues): number {
  return [...`${subject}\n${body}`.matchAll(PLACEHOLDER)].reduce(
    (sum, [, written = '']) => sum + (values.get(fieldOf(written))?.length ?? 0),
    0,
  );
}

/** One pass, so that a value which looks like a placeholder stays text. */
export function fill(text: Text, values: MergeValues): Text & { unfilled: string[] } {
  const unfilled = new Set<string>();

  const filled = (part: string): string =>
    part.replaceAll(PLACEHOLDER, (placeholder, written: string) => {
      const value = values.get(fieldOf(written))?.trim();
      if (!value) unfilled.add(fieldOf(written));
      return value || placeholder;
    });

  const subject = filled(text.subject).replaceAll(/\s+/g, ' ');
  const body = filled(text.body);
  return { subject, body, unfilled: [...unfilled] };
}

const HONORIFIC = /^(?:dr|prof|mr|mrs|ms|mx|miss|sir|dame|eng|ing)\.?$/i;

/** Null where the name gives only an initial: the sender then says what to call them. */
export function firstNameOf(name: string): string | null {
  const first = name.split(/\s+/).find((word) => word && !HONORIFIC.test(word));
  return first && !/^\p{Lu}$|[.,]$/u.test(first) ? first : null;
}
