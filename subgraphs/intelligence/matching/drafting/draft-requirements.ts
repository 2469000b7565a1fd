import type { Requirement } from '../../../kit/contracts/requirement.ts';
import { LIMITS } from '../../../kit/limits.ts';
import { apportion } from '../apportion.ts';
import { languageOf } from '../text/common-words.ts';
import { yearsIn } from '../text/years.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';
import { type Ask, asksOf, skillAsks } from './asks.ts';
import { PREFERRED, PROTECTED } from './cues.ts';
import { guessTitle } from './guess-title.ts';
import type { Reader } from './items.ts';
import { type Statement, statementsOf } from './statements.ts';

interface Draft {
  ask: Ask;
  isMandatory: boolean;
  importance: number;
}

const PREFERRED_IMPORTANCE = 0.4;
const SOFT_IMPORTANCE = 0.15;
/** With fewer than this, the duties are read for skills too. */
const ENOUGH = 4;

function draftsOf(asks: Ask[], isRequired: boolean): Draft[] {
  // A sentence that lists eight tools matters more than one that names one, but not eight times more.
  const share = asks.length ** -0.35;

  return asks.map((ask) => {
    if (ask.kind === 'OTHER')
      return { ask, isMandatory: false, importance: SOFT_IMPORTANCE * share };
    const emphasis = ask.kind === 'EXPERIENCE' ? 1.5 : ask.kind === 'LANGUAGE' ? 0.7 : 1;
    return {
      ask,
      isMandatory: isRequired,
      importance: share * emphasis * (isRequired ? 1 : PREFERRED_IMPORTANCE),
    };
  });
}

/** One sentence can hold both: "SQL is essential and Python is a plus", "SQL, ideally PostgreSQL". */
const TURNS =
  /(?:,| \(|) ?(?=\b(?:ideally|preferably|idealerweise|idéalement)\b|желательно)|(?<=\b(?:essential|required|a must|mandatory)),? (?:and|but|while) |(?<=\b(?:essential|required|a must)), |,? (?:but|while|although|though) (?!not)|(?<=\b(?:must|need)\b.*), (?=[^,]* (?:would be|is an?) )|, and (?=.*\b(?:is|are|would be) )| \((?=[^)]{3,} (?:preferred|a plus))/i;

/** "We are hiring a nurse to join our ward" introduces the job; it is not one of its requirements. */
const INTRODUCTION =
  /^.*?\b(?:looking for|seeking|hiring|recruiting|we need|we want) (?:an?|someone|somebody)\b.*?(?: with | who |$)/i;
/** A degree that experience can replace is no gate. */
const OR_EXPERIENCE = /\bor (?:equivalent|comparable|relevant) (?:\w+ )?experience/i;

function statedDrafts({ text, part }: Statement, reader: Reader): Draft[] {
  const pieces = text.replace(INTRODUCTION, '').replace(OR_EXPERIENCE, '').split(TURNS);

  return pieces.flatMap((piece) => {
    const balanced = piece.includes('(') ? piece : piece.replace(')', '');
    const isRequired =
      part !== 'preferred' && !PREFERRED.test(balanced) && !OR_EXPERIENCE.test(text);
    return draftsOf(asksOf(balanced, reader), isRequired);
  });
}

/** With no heading or wording to go by, the lists that name skills or years are the requirements. */
function likelyLists(statements: Statement[], reader: Reader): Statement[] {
  const bullets = statements.filter(({ part, isBullet }) => part === 'unknown' && isBullet);
  const blocksWith = (test: (text: string) => boolean) =>
    new Set(
      statements
        .filter(({ text, isBullet, part }) => isBullet && part !== 'ignored' && test(text))
        .map(({ block }) => block),
    );

  const blocks = [
    new Set(statements.filter(({ part }) => part === 'required').map(({ block }) => block)),
    blocksWith((text) => yearsIn(text) !== null),
    blocksWith((text) => skillAsks(text, reader).length > 0),
  ].find(({ size }) => size > 0);
  return bullets.filter(({ block }) => blocks?.has(block) ?? true);
}

function distinct(drafts: Draft[]): Draft[] {
  const byName = new Map<string, Draft>();
  for (const draft of drafts) {
    const { kind, skillKey, label } = draft.ask;
    if (PROTECTED.test(label)) continue;

    const name = kind === 'EXPERIENCE' ? label : (skillKey ?? label.toLowerCase());
    const earlier = byName.get(name);
    if (!earlier || earlier.importance < draft.importance) byName.set(name, draft);
  }
  return [...byName.values()];
}

/** Requirements for a recruiter to edit. Empty only when the text has no words to match. */
export function draftRequirements(jobText: string, vocabulary: Vocabulary): Requirement[] {
  const statements = statementsOf(jobText);
  const reader = {
    vocabulary,
    language: languageOf(statements.map(({ text }) => text).join('\n')),
  };
  const lists = new Set(likelyLists(statements, reader));
  const isStated = (it: Statement) =>
    it.part === 'required' || it.part === 'preferred' || lists.has(it);

  let drafts = distinct(statements.filter(isStated).flatMap((it) => statedDrafts(it, reader)));
  const others = statements.filter((it) => !isStated(it) && it.part !== 'ignored');
  const lacksEnough = () => drafts.filter(({ ask }) => ask.kind !== 'OTHER').length < ENOUGH;

  if (lacksEnough()) {
    const implied = others.flatMap(({ text }) => skillAsks(text, reader));
    const named = drafts.flatMap(({ ask }) =>
      skillAsks(ask.label, reader).map(({ skillKey }) => skillKey),
    );
    const added = implied.filter(({ skillKey }) => !named.includes(skillKey));
    drafts = distinct([...drafts, ...added.flatMap((ask) => draftsOf([ask], false))]);
  }
  if (drafts.length === 0) {
    const texts = [guessTitle(jobText) ?? '', ...others.map(({ text }) => text)];
    drafts = distinct(texts.flatMap((text) => draftsOf(asksOf(text, reader), false)));
  }

  const kept = drafts
    .toSorted((a, b) => b.importance - a.importance)
    .slice(0, LIMITS.jobRequirements);
  const [foremost] = kept;
  if (foremost && !kept.some(({ isMandatory }) => isMandatory)) foremost.isMandatory = true;

  const ordered = drafts
    .filter((it) => kept.includes(it))
    .sort((a, b) => Number(b.isMandatory) - Number(a.isMandatory));
  // Whole percentages are easier to edit. Each gets one first, so that none is drafted at nothing.
  const percentages = apportion(
    ordered.map(({ importance }) => importance),
    100 - ordered.length,
  );
  return ordered.map(({ ask, isMandatory }, index) => ({
    ...ask,
    isMandatory,
    weight: (1 + (percentages[index] ?? 0)) / 100,
  }));
}
