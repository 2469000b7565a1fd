import type { TextLine } from '../layout/compose.ts';
import { findPeriod } from './dates.ts';
import { titleScore } from './phrase-kinds.ts';
import type { Phrase } from './phrases.ts';

const WORD = String.raw`(?:\p{Lu}[\p{L}\p{N}&.'’/-]*)`;
const NAME = String.raw`${WORD}(?: (?:(?:of|and|&|the) ){0,2}${WORD}){0,7}`;
const TITLE = String.raw`(?:an? |the )?(?<title>${NAME}|(?:[\p{Ll}-]+ ){0,3}?[\p{Ll}-]+(?= (?:at|in|with|for|from|since) ))`;
const EMPLOYER = String.raw`(?:at|in|with|for|by) (?:the )?(?<employer>${NAME})`;
const WORKED = '(?:[Ww]ork(?:ed|ing)?|[Ee]mployed|[Aa]ssociated)';

const SENTENCES = [
  `(?:${WORKED} as|I (?:was|am|have been)) ${TITLE} ${EMPLOYER}`,
  `${WORKED} ${EMPLOYER}.{0,40}? as ${TITLE}`,
].map((pattern) => new RegExp(pattern, 'du'));

/** The title and employer of a job that is told in a sentence: `Worked as a buyer at Norvale`. */
export function jobInSentence(line: TextLine): Phrase[] | undefined {
  const text = line.text.slice(0, 400);
  const places = SENTENCES.map((pattern) => pattern.exec(text)).find(Boolean)?.indices?.groups;

  const phrases = (['title', 'employer'] as const).flatMap((label): Phrase[] => {
    const [from = 0, to = 0] = places?.[label] ?? [];
    // The name of a month has a capital too.
    const dates = findPeriod(text.slice(from));
    const name = text
      .slice(from, Math.min(to, from + (dates?.start ?? Infinity)))
      .replace(/(?<=\p{Ll}{4})\.$| $/u, '');
    const start = line.start + from;
    return name
      ? [
          {
            text: name,
            start,
            end: start + name.length,
            line,
            after: 'label',
            label,
            isPlace: false,
          },
        ]
      : [];
  });

  return phrases.length === 2 && titleScore(phrases[0]?.text ?? '') > 1 ? phrases : undefined;
}
