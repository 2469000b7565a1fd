import { YEARS } from '../text/years.ts';
import { BLURB, PREFERRED, PROTECTED, REQUIRED, WAIVED } from './cues.ts';
import { isBareHeading, type Part, partNamedBy } from './headings.ts';
import { wordCount } from './labels.ts';
import { type Line, linesOf } from './lines.ts';

/** A bullet or sentence of a job description, and what it is there for. */
export interface Statement {
  text: string;
  part: Part;
  isBullet: boolean;
  /** Statements under one heading share this number. */
  block: number;
}

const SENTENCE_END =
  /(?<!\b(?:e\.g|i\.e|etc|incl|min|approx|[A-Z]|Sc|Sr|Jr|vs|bzw|ggf|inkl|mind)|[ .]\p{Ll})[.!?]\s+|(?<=etc\.|\b[CR]\.) (?=\p{Lu})|[;。；]\s*/u;
const MAX_SENTENCE = /.{1,600}(?: |$)|.{600}/g;
const EXPERIENCE = /^\d|\d\+|exp[eé]ri[eê]n|esperienz|ervaring|doświadcz|досвід|经验|経験|경력/i;
const ASKING = new Set<Part>(['required', 'preferred']);
/** Advertisements often turn from the company to the job without a new heading. */
const TURNS_TO_JOB =
  /\b(?:(?:you|applicants|candidates)(?: must| should| will need|['’]ll need)|we(?: are|['’]re)(?: now| currently)? (?:looking for|seeking|hiring)|in this role|ideal candidate|as an? [\w ]{3,40}, you)\b/i;

function withoutProtected(sentence: string): string {
  if (!PROTECTED.test(sentence)) return sentence;

  const kept = sentence
    .split(/,|(?= (?:with|who) )| and (?!\d)/)
    .filter((piece) => !PROTECTED.test(piece.trim()));
  return kept.join(',').trim();
}

function partOf(text: string, under: Part, isBullet = false): Part {
  if (under === 'ignored' || BLURB.test(text) || WAIVED.test(text)) return 'ignored';
  if (ASKING.has(under)) return under;
  // "Keep essential records" in a list of duties is a duty, whatever its words.
  if (under === 'duties' && isBullet && !/\bexperienced? (?:in|with|of)\b/i.test(text))
    return under;
  const isAsked =
    REQUIRED.test(text) || PREFERRED.test(text) || (YEARS.test(text) && EXPERIENCE.test(text));
  return isAsked ? 'required' : under;
}

/** The part that a line opens, or null if it is no heading. */
function partOpenedBy({ text, isBullet }: Line, next: Line | undefined, under: Part): Part | null {
  const heading = text.replace(/(?<![:：?!.…])[:：?!.…]+$/, '').trimEnd();
  if (isBareHeading(heading) && (!isBullet || next?.isBullet !== true || text.endsWith(':')))
    return partNamedBy(heading);

  const hasColon = /[:：]$/.test(text) && !/[.!] /.test(text);
  const opensList =
    !isBullet && next?.isBullet === true && wordCount(heading) <= 5 && !text.endsWith('.');
  if (!hasColon && !opensList) return null;

  // "Databases:" under "Requirements" opens a list, not another part.
  return (
    partNamedBy(heading) ??
    (hasColon && ASKING.has(under) && /^[ -~]+$/.test(text) ? under : partOf(heading, 'unknown'))
  );
}

export function statementsOf(description: string): Statement[] {
  const lines = linesOf(description);
  const statements = readLines(lines);
  const lengthOf = (some: Statement[]) => some.reduce((sum, { text }) => sum + text.length, 0);

  // A text that opens with "Benefits" or "About us" and has no further heading is still about a job.
  const kept = statements.filter(({ part }) => part !== 'ignored');
  const isSwallowed =
    kept.every(({ part }) => part === 'unknown') && lengthOf(kept) < lengthOf(statements) / 4;
  return isSwallowed ? readLines(lines.filter((line) => !opensIgnored(line))) : statements;
}

const opensIgnored = (line: Line) => partOpenedBy(line, undefined, 'unknown') === 'ignored';

function readLines(lines: Line[]): Statement[] {
  const statements: Statement[] = [];
  let under: Part = 'unknown';
  let block = 0;

  for (const [index, line] of lines.entries()) {
    const { isBullet } = line;
    const opened = partOpenedBy(line, lines[index + 1], under);
    if (opened) {
      under = opened;
      block += 1;
      // A line that only introduces a list may still name the job or a skill.
      if (!partNamedBy(line.text))
        statements.push({
          text: withoutProtected(line.text),
          part: opened === 'ignored' ? opened : 'unknown',
          isBullet: false,
          block,
        });
      continue;
    }
    // Prose after a list has left that list's heading behind.
    const last = statements.at(-1);
    if (
      !isBullet &&
      last?.isBullet &&
      last.block === block &&
      under !== 'ignored' &&
      wordCount(line.text) > 8
    )
      under = 'unknown';

    let inLine: Part = under;
    for (const sentence of line.text
      .split(SENTENCE_END)
      .flatMap((it) => it.match(MAX_SENTENCE) ?? [])) {
      const [, lead = '', rest = sentence] = /^([^:]{2,50}):\s*(.*)$/.exec(sentence) ?? [];
      const named = isBareHeading(lead) ? partNamedBy(lead) : null;
      if (named && !(named === 'required' && under === 'preferred' && isBullet)) inLine = named;
      if (named && !isBullet && named !== 'ignored') under = named;
      if (inLine === 'ignored' && TURNS_TO_JOB.test(sentence)) inLine = under = 'unknown';

      const text = withoutProtected(named ? rest : sentence).replace(/[.!,\s]+$/, '');
      if (text) statements.push({ text, part: partOf(text, inLine, isBullet), isBullet, block });
    }
  }
  return statements;
}
