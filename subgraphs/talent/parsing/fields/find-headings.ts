import type { TextLine } from '../layout/compose.ts';
import { median } from '../layout/rows.ts';
import { keyOf } from '../words/vocabulary.ts';
import { headingKind, looseHeadingKind, type SectionKind } from './headings.ts';
import { organisationScore, titleScore } from './phrase-kinds.ts';

/** The kind is `unknown` for a line that looks like a heading but whose words say nothing. */
export type Headings = Map<TextLine, SectionKind | 'unknown'>;

/** What stands before the line's first gap or colon. */
export const labelOf = (line: TextLine): string => line.text.split(/ ?:\s|\t/, 1)[0] ?? '';

const isCapitals = (text: string) => text === text.toUpperCase() && text !== text.toLowerCase();
const lookOf = (line: TextLine) => `${line.style} ${isCapitals(labelOf(line))}`;
const isInline = (line: TextLine) => labelOf(line).length < line.text.length - 1;
const isHistory = (kind: SectionKind) => kind === 'work' || kind === 'education';

const prominence = (line: TextLine) =>
  Number.parseFloat(line.style) + (line.bold ? 0.6 : 0) + (isCapitals(labelOf(line)) ? 1.2 : 0);

/**
 * Words alone mislead: `Languages` may label a row of skills, and `Projects` a part of one job. So
 * the CV's surest heading is the model that the rest are held against, and that finds those with
 * unknown words.
 */
export function findHeadings(lines: TextLine[]): Headings {
  const named = lines.flatMap((line) => {
    const kind = /^\p{Ll}.*[.,]$/u.test(line.text) ? undefined : headingKind(labelOf(line));
    return kind ? [{ line, kind, key: keyOf(labelOf(line)) + lookOf(line) }] : [];
  });

  const rank = (line: TextLine) =>
    prominence(line) - (line.isBullet ? 2 : 0) - (isInline(line) ? 0.1 : 0);
  const [model] = named
    .filter(({ kind }) => isHistory(kind))
    .map(({ line }) => line)
    .toSorted((a, b) => rank(b) - rank(a));

  const uses = new Map<string, number>();
  for (const { key } of named) uses.set(key, (uses.get(key) ?? 0) + 1);

  const headings: Headings = new Map();
  for (const { line, kind, key } of named) {
    // `Achievements` under every job is a part of each, unless it is set like no other line.
    const isPartOfEntries =
      (uses.get(key) ?? 0) > 1 &&
      !isHistory(kind) &&
      !(model && lookOf(line) === lookOf(model) && standsOut(model));
    if (!isPartOfEntries && (model ? matches(line, kind, model) : !line.isBullet))
      headings.set(line, kind);
  }

  // With no sure heading, a large line with a telling word will do, or else capitals after a gap.
  const plain = lines.slice(2).filter((line) => /^[^\d,@\t]{3,45}$/.test(line.text));
  const bodySize = median(lines.map(({ size }) => size));
  const sample =
    model ??
    plain.find((line) => line.size > bodySize * 1.1 && looseHeadingKind(line.text)) ??
    plain.find((line) => line.isSpaced && isCapitals(line.text));
  if (sample) addLookalikes(lines, sample, headings);
  return headings;
}

const standsOut = (line: TextLine) => line.bold || isCapitals(labelOf(line));

function matches(line: TextLine, kind: SectionKind, model: TextLine): boolean {
  const isAlike = lookOf(line) === lookOf(model);
  if (line.isBullet)
    return (isAlike && model.isBullet) || (isCapitals(line.text) && !isInline(line));

  if (isInline(line)) {
    const isBesideText = isInline(model) || line.text[labelOf(line).length] === '\t';
    return (
      isAlike &&
      (isBesideText
        ? isInline(model) || standsOut(model) || line.isSpaced
        : line.isSpaced || isCapitals(labelOf(line)))
    );
  }

  const isLesser = line.lane === model.lane && prominence(line) < prominence(model) - 0.5;
  if (!isLesser || isHistory(kind) || kind === 'references') return true;
  return (
    (line.isSpaced || isCapitals(line.text)) &&
    !line.text.endsWith(':') &&
    kind !== 'projects' &&
    (standsOut(line) || line.style === model.style)
  );
}

/** `Marketing Experience` after a gap, which `User Experience` in a list of skills is not. */
const namesHistory = ({ text, isSpaced }: TextLine) =>
  isSpaced && /^(?!user|customer)(?:\p{Lu}\p{L}+ |& ){1,3}experience:?$/iu.test(text);

function addLookalikes(lines: TextLine[], model: TextLine, headings: Headings): void {
  const first = lines.findIndex((line) => headings.has(line) || line === model);
  const alike = lines
    .map((line, index) => ({ line, above: lines[index - 1] }))
    .filter(({ line }) => lookOf(line) === lookOf(model) && !headings.has(line))
    .filter(({ line }) => line.start >= (lines[first]?.start ?? 0) || namesHistory(line));

  const couldHead = (line: TextLine) =>
    /^[^\d,|@.]{3,45}$/.test(labelOf(line)) &&
    !line.isBullet &&
    (!isInline(line) || isInline(model)) &&
    titleScore(labelOf(line)) < 2 &&
    organisationScore(labelOf(line)) < 2;

  // Where entries are set in the same type as headings, the look proves nothing.
  const followsHeading = (above: TextLine | undefined) =>
    above !== undefined && headings.has(above) && !isInline(above);
  const entries = alike.filter(({ line, above }) => !couldHead(line) || followsHeading(above));
  const isDistinct = entries.length < Math.max(1, alike.length / 4);

  for (const { line, above } of alike) {
    if (!couldHead(line) || followsHeading(above)) continue;

    const kind = looseHeadingKind(labelOf(line));
    // The first line of a column on the first page is more likely the candidate's name.
    const opensColumn = line.page === 0 && line.lane !== above?.lane;
    if (opensColumn && !kind) continue;

    if (isDistinct || (kind && standsOut(line)) || namesHistory(line))
      headings.set(line, kind ?? 'unknown');
  }
}
