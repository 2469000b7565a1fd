import type { ParsedCv } from '../../../kit/contracts/cv.ts';
import type { Extraction } from '../document.ts';
import { compose, endOf } from '../layout/compose.ts';
import { readContacts } from './contacts.ts';
import { readEducation } from './education.ts';
import { labelOf } from './find-headings.ts';
import { readName } from './name.ts';
import { withOcrDoubt } from './ocr-doubt.ts';
import { findSections, linesOf, type Section } from './sections.ts';
import { readSkills } from './skills.ts';
import { guessEducation, guessWork } from './unheaded.ts';
import { warningsOf } from './warnings.ts';
import { readWork } from './work.ts';

export function readFields(extraction: Extraction): ParsedCv {
  const { text, lines, pageStarts } = compose(extraction.lines);
  const sections = findSections(lines);
  const name = readName(sections, text);

  const each = (kind: Section['kind']) =>
    sections.filter((section) => section.kind === kind).map((section) => section.lines);

  const work = each('work').flatMap(readWork);
  const education = each('education').flatMap(readEducation);

  const fields = {
    text,
    pageStarts,
    sections: sections.flatMap(({ kind, heading, lines: own }) => {
      const [first, last] = [heading ?? own[0], own.at(-1) ?? heading];
      if (!first || !last) return [];

      const label = heading && {
        start: heading.start,
        end: heading.start + labelOf(heading).length,
      };
      return { kind, span: { start: first.start, end: endOf(last) }, heading: label };
    }),
    name,
    ...readContacts(sections, name),
    work: work.length > 0 ? work : guessWork(sections, name),
    education: education.length > 0 ? education : guessEducation(sections),
    skills: readSkills(linesOf(sections, 'skills')),
  };
  const cv = { ...fields, warnings: warningsOf(extraction, fields) };
  return extraction.ocr ? withOcrDoubt(cv, extraction.ocr) : cv;
}
