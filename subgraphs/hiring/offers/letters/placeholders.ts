import type { Wording } from '../wording.ts';

const PLACEHOLDER = /\{\{([^{}]*)\}\}/g;
const TERMS_LINE = /^[ \t]*\{\{\s*terms\s*\}\}[ \t]*$/m;

const FIELDS = new Map<string, Exclude<keyof Wording, 'terms'>>([
  ['candidate.name', 'candidateName'],
  ['job.title', 'jobTitle'],
  ['company.name', 'companyName'],
  ['offer.salary', 'salary'],
  ['offer.start_date', 'startDate'],
  ['offer.expiry', 'expiry'],
]);

/** A letter always states the terms that were approved, so a template cannot leave them out. */
export function faultIn(body: string): string | null {
  const parts = body.split(TERMS_LINE);
  if (parts.length !== 2) return 'Put {{terms}} once, on a line of its own.';

  const text = parts.join('\n');
  const unknown = [...text.matchAll(PLACEHOLDER)].find(([, name = '']) => !FIELDS.has(name.trim()));
  if (unknown) return `${unknown[0]} is not a placeholder.`;
  return /\{\{|\}\}/.test(text.replaceAll(PLACEHOLDER, '')) ? 'A placeholder is not closed.' : null;
}

/** The text before the terms, and the text after them. */
export function fill(body: string, wording: Wording): string[] {
  return body.split(TERMS_LINE).map((part) =>
    part.trim().replaceAll(PLACEHOLDER, (whole, name: string) => {
      const field = FIELDS.get(name.trim());
      return field ? wording[field] : whole;
    }),
  );
}
