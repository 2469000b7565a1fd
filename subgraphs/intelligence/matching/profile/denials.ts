import type { Span } from '../../../kit/contracts/cv.ts';
import { spansOf } from './personal-details.ts';

const DENIAL = new RegExp(
  [
    String.raw`\b(?:no|without|zero|lack(?:s|ing)?(?: of)?|(?:not|n['’]t) have(?: any)?) (?:[\w-]+ ){0,3}(?:experience|knowledge|exposure|background|training|licen[cs]e|certificat\w+|qualifications?|degree)\b`,
    String.raw`(?:\bnever|\bnot|n['’]t)(?: yet)? (?:used|worked|written|managed|held|hold|familiar|experienced|trained|certified|qualified|registered|licensed|speak)\b`,
    String.raw`\b(?:(?:keen|eager|willing|hoping|hope|want|like|looking|plan|planning) to learn|unfamiliar with|yet to (?:use|learn|work))\b`,
    String.raw`\bkeine (?:\S+ )?(?:erfahrung|kenntnisse)|\b(?:aucune|sans|pas d['’]) ?(?:expérience|connaissance)|\bsin (?:experiencia|conocimientos)`,
    'нет опыта|без опыта|не работала? с',
  ].join('|'),
  'gi',
);

// A comma ends a denial unless it parts the short items of a list.
const DENIAL_ENDS =
  /[;\n()]|\.(?:\s|$)|\s[-–—]\s|\b(?:but|however|although|though|while|instead|aber|mais|pero)\b| но |\band (?:I|have|am|now)\b|,(?! ?(?:[^\s,]+ ?){1,2}(?:,| or | nor )| or )/i;
const NONE = /:[ \t]*(?:none|no experience|no)[ \t]*(?=[\n,;.)]|$)/gi;
const REACH = 160;
/** A line break in the middle of a sentence. */
const WRAP =
  /\n(?:(?<= (?:no|with|in|of|or|nor|to|using|used|learn|mit|en|de|con|с)\n)|(?=\p{Ll}))/gu;

/** What a CV says that its author has not done: "no experience with X", "keen to learn X", "X: none". */
export function deniedSpans(wrapped: string): Span[] {
  const text = wrapped.replace(WRAP, ' ');
  const forward = spansOf(text, DENIAL).map(({ start, end }) => {
    const rest = text.slice(end, end + REACH);
    // "No Java experience, …" has already named its subject.
    if (rest.startsWith(',')) return { start, end };

    const stop = rest.search(DENIAL_ENDS);
    return { start, end: end + (stop < 0 ? rest.length : stop) };
  });

  const backward = spansOf(text, NONE).map(({ start, end }) => {
    const subject =
      text
        .slice(Math.max(0, start - 40), start)
        .split(/[\n,;.]/)
        .at(-1) ?? '';
    return { start: start - subject.length, end };
  });

  return [...forward, ...backward];
}
