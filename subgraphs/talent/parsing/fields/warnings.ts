import type { ParsedCv } from '../../../kit/contracts/cv.ts';
import type { Extraction } from '../document.ts';
import { keyOf } from '../words/vocabulary.ts';
import { headingKind } from './headings.ts';

type Fields = Omit<ParsedCv, 'warnings'>;

// Fewer are the stray marks that templates leave, such as a white full stop.
const FEWEST_HIDDEN = 4;

/** A heading may go on in brackets, and any words can stand there: `Skills (Java, SQL)`. */
const beyondHeading = (line: string): string =>
  headingKind(line) ? line.replace(/^[^(]*/, '') : line;

/** Templates put the name, the contact details and the headings in white. */
function countScorable(lines: string[], { name, location, emails, phones, links }: Fields): number {
  const own = [...emails, ...links, ...phones, location, name].map((field) =>
    keyOf(field?.value ?? ''),
  );

  return lines
    .map(beyondHeading)
    .map((line) => own.reduce((rest, value) => rest.replace(value, ''), keyOf(line)))
    .join('').length;
}

export function warningsOf(
  { hiddenCharacters, unverified = [], ocr }: Extraction,
  fields: Fields,
): ParsedCv['warnings'] {
  const unverifiedCharacters = countScorable(unverified, fields);

  const checks: [boolean, string, string][] = [
    [
      hiddenCharacters >= FEWEST_HIDDEN,
      'hidden_text',
      `The file holds ${hiddenCharacters} characters that a reader cannot see. They were left out.`,
    ],
    [
      unverifiedCharacters > 1,
      'white_text',
      `The file holds ${unverifiedCharacters} characters in white that may or may not stand on a coloured shape. They were read, so open the file and check that they can be seen.`,
    ],
    [ocr !== undefined, 'ocr', 'The text was read from a picture and may have mistakes.'],
  ];
  return checks.filter(([applies]) => applies).map(([, code, message]) => ({ code, message }));
}
