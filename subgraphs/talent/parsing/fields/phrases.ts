import type { ParsedField } from '../../../kit/contracts/cv.ts';
import { bulletLength, type TextLine } from '../layout/compose.ts';
import type { EntryLabel } from '../words/labels.ts';
import { CITIES } from '../words/places.ts';
import { JOB_TERMS } from '../words/titles.ts';
import { keyOf } from '../words/vocabulary.ts';
import { findPeriod, hasUnfilledPeriod, UNFILLED_PERIOD } from './dates.ts';
import { labelNamed, labelsNextCell } from './form-labels.ts';
import {
  isDegree,
  isLegalForm,
  isPlace,
  isSchool,
  isSubject,
  organisationScore,
  titleScore,
} from './phrase-kinds.ts';

/** A piece of a line that names one thing. Offsets are into the CV's text. */
export type Phrase = {
  text: string;
  start: number;
  end: number;
  line: TextLine;
  /** What parts it from the phrase before. */
  after: 'start' | 'gap' | 'dash' | 'comma' | 'bracket' | 'at' | 'label';
  /** The label before it, as in `Employer: …`. */
  label?: EntryLabel;
  isPlace: boolean;
};

const SEPARATOR =
  /(?<gap>\t|[|•·▪●◦■⋅∙♦◆»›❖]| (?:\/{1,2}|[\\>~]) |\)|(?<=\p{Ll}{5})\.(?= \p{Lu}| ?\t|$))|(?<dash> [-–−]{1,2} |—|–(?= )|(?<=\p{L})-(?= \p{Lu})| [-–](?=\p{Lu}))|(?<comma>[,;](?: |$|(?=[\p{Lu}\p{Lo}])))|(?<bracket>\()|(?<at>(?:^| )(?:[Aa]t(?: the)?|bei(?: der|m)?|chez|@) |(?:^| )@)|(?<label>: |:$)/gu;
const KINDS = ['gap', 'dash', 'comma', 'bracket', 'at', 'label'] as const;
const DURATION =
  /^(?:\d+\+? ?(?:years?|yrs?|months?|mos?|jahre?|monate?|ans?|weeks?|wochen|semaines?|mois|años?|mes|meses|лет|года?|месяц(?:а|ев)?)(?: |$))+$/i;

const LEAD_IN = /^\d\d?[.)] |(?<=^|\t) ?(?:Tätigkeit|Anstellung|Beschäftigung|[Tt]ätig) als /;

const blank = (text: string) => '\t'.repeat(text.length);

export const toField = (
  { text, start, end }: Pick<Phrase, 'text' | 'start' | 'end'>,
  confidence: number,
): ParsedField => ({
  value: text,
  confidence,
  span: { start, end },
});

export const fieldOf = (phrase: Phrase | undefined, confidence: number): ParsedField | null =>
  phrase ? toField(phrase, confidence) : null;

/** How long or on what terms a job was held. */
export const isTerms = (text: string): boolean => DURATION.test(text) || JOB_TERMS.has(keyOf(text));

/** Cuts a line at its separators and changes of type, leaving out dates and terms of employment. */
export function phrasesOf(line: TextLine): Phrase[] {
  const text = masked(line);
  const phrases: Phrase[] = [];
  let from = 0;
  let after: Phrase['after'] = 'start';
  let label: EntryLabel | undefined;

  const cut = (to: number, next: Phrase['after']) => {
    const piece = text.slice(from, to);
    const lead = Math.max(0, piece.search(/\.?[\p{L}\p{N}]/u));
    const value = piece.slice(lead).replace(/[\s,:;*_/–—-]{1,20}$/, '');
    const start = line.start + from + lead;

    const named = labelNamed(value);
    if (
      named &&
      (next === 'label' || (phrases.length === 0 && labelsNextCell(named, value, text.slice(to))))
    ) {
      label = named;
    } else if (/\p{L}/u.test(value) && !isTerms(value)) {
      phrases.push({
        text: value,
        start,
        end: start + value.length,
        line,
        after,
        label,
        isPlace: isPlace(value),
      });
      label = undefined;
    }
    after = value || after === 'start' || next === 'at' || next === 'bracket' ? next : 'gap';
  };

  for (const match of text.matchAll(SEPARATOR)) {
    const kind = KINDS.find((name) => match.groups?.[name] !== undefined) ?? 'gap';
    const rest =
      text.slice(match.index + match[0].length, match.index + 40).split(/[,\t|(]/, 1)[0] ?? '';
    if (
      kind === 'comma' &&
      (isLegalForm(rest) || namesPartners(text.slice(from, match.index), rest))
    )
      continue;
    if (
      kind === 'at' &&
      /(universit|college)/i.test(text.slice(from, match.index)) &&
      titleScore(text.slice(from, match.index)) === 0
    )
      continue;

    cut(match.index, kind);
    from = match.index + match[0].length;
  }
  cut(text.length, 'gap');

  return markTowns(phrases);
}

/** `Marsh, Quill & Partners` */
const namesPartners = (first: string, rest: string) =>
  /^\s*\p{Lu}\p{Ll}+$/u.test(first) &&
  /^\p{Lu}\p{Ll}+ & \p{Lu}/u.test(rest) &&
  titleScore(`${first} ${rest}`) === 0 &&
  !isSubject(rest);

/** The line with its bullet and dates blanked out, and a tab where the type changes. */
function masked(line: TextLine): string {
  let text = ' '.repeat(bulletLength(line)) + line.text.slice(bulletLength(line), 400);

  for (let period = findPeriod(text); period; period = findPeriod(text)) {
    text =
      text.slice(0, period.start) +
      blank(text.slice(period.start, period.end)) +
      text.slice(period.end);
  }
  if (hasUnfilledPeriod(text)) text = text.replaceAll(new RegExp(UNFILLED_PERIOD, 'giu'), blank);
  text = text.replace(LEAD_IN, blank);

  // A legal form ends a name, even with nothing between it and the title.
  text = text.replace(/\b(Inc\.?|Ltd\.?|LLC|GmbH|Corp\.?) (?=\p{Lu}\p{Ll})/u, '$1\t');

  for (const at of line.styleChanges) {
    const isParted =
      /(?:[,:@–—-]|\b(?:at|bei|chez|in|of)) $/.test(text.slice(0, at)) ||
      /^(?:[@–—(-]|at |bei |chez )/.test(text.slice(at));
    if (!isParted && text[at - 1] === ' ') text = `${text.slice(0, at - 1)}\t${text.slice(at)}`;
  }
  return text;
}

/** An unknown name before a region or a country is a town, unless nothing else names the employer. */
function markTowns(phrases: Phrase[]): Phrase[] {
  return phrases.map((phrase, index) => {
    const next = phrases[index + 1];
    const isBeforeRegion =
      next?.after === 'comma' && (/^[A-Z]{2}$/.test(next.text) || next.isPlace);
    const isCode = phrase.after === 'comma' && /^[A-Z]{2}$/.test(phrase.text) && !next;
    const isOther =
      titleScore(phrase.text) + organisationScore(phrase.text) > 0 ||
      isSchool(phrase.text) ||
      isDegree(phrase.text);
    const couldBeEmployer =
      phrase.after === 'at' || (next !== undefined && CITIES.has(keyOf(next.text)));

    const isTown = isBeforeRegion && !couldBeEmployer && phrase.text.split(' ').length <= 3;
    return (isTown || isCode) && !isOther ? { ...phrase, isPlace: true } : phrase;
  });
}

/** One phrase from the start of the first to the end of the last, which share a line. */
export function joinPhrases(first: Phrase, last: Phrase): Phrase {
  const { line } = first;
  const end =
    last.after === 'bracket' && line.text[last.end - line.start] === ')' ? last.end + 1 : last.end;
  return { ...first, end, text: line.text.slice(first.start - line.start, end - line.start) };
}

/** The part of a phrase between two offsets in its text. */
export function partOf(phrase: Phrase, from: number, to = phrase.text.length): Phrase {
  const text = phrase.text.slice(from, to).replace(/[\s,:;-]+$|(?<=\p{Ll}{5})\.$/u, '');
  const start = phrase.start + from;
  return {
    ...phrase,
    text,
    start,
    end: start + text.length,
    after: from > 0 ? 'at' : phrase.after,
  };
}
