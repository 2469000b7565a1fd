import { sliceLine, type TextLine } from '../layout/compose.ts';
import { findHeadings, labelOf } from './find-headings.ts';
import type { SectionKind } from './headings.ts';

/** `lines` leaves the heading out. A section that goes on in a later column has no heading there. */
export type Section = {
  kind: SectionKind;
  heading?: TextLine;
  /** Set where the heading's words are in no list. */
  isUnknown?: boolean;
  lines: TextLine[];
};

export function findSections(lines: TextLine[]): Section[] {
  const headings = findHeadings(lines);
  const sections: Section[] = [];
  const lastOfLane = new Map<TextLine['lane'], SectionKind>();
  let lane: TextLine['lane'];

  for (const line of lines) {
    const kind = headings.get(line);
    let section = sections.at(-1);

    if (kind) {
      const isUnknown = kind === 'unknown';
      section = {
        kind: isUnknown ? 'other' : kind,
        heading: line,
        isUnknown,
        lines: besideHeading(line),
      };
      sections.push(section);
    } else {
      // A column takes up its own last section, not that of the column read before it.
      const own = line.lane ?? (section?.kind === 'header' ? 'left' : lane);
      const isNewLane = line.lane !== lane;
      const resumed = isNewLane
        ? (lastOfLane.get(own) ?? lastOfLane.get(undefined) ?? 'header')
        : undefined;

      if (!section || (resumed && resumed !== section.kind)) {
        section = { kind: resumed ?? 'header', lines: [] };
        sections.push(section);
      }
      section.lines.push(line);
    }

    if (line.lane === undefined) lastOfLane.clear();
    lastOfLane.set(line.lane, section.kind);
    lane = line.lane;
  }
  return sections;
}

/** A heading in the margin shares its line with the first of its section. */
function besideHeading(line: TextLine): TextLine[] {
  const text = line.text.slice(labelOf(line).length).replace(/^[\s:]+/, '');
  return text ? [sliceLine(line, line.text.length - text.length)] : [];
}

export const linesOf = (sections: Section[], ...kinds: SectionKind[]): TextLine[] =>
  sections.filter(({ kind }) => kinds.includes(kind)).flatMap(({ lines }) => lines);
