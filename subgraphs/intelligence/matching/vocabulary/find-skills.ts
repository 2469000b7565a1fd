import type { Token } from '../text/tokens.ts';
import { wordOf } from '../text/words.ts';
import type { Skill, SkillName, Vocabulary } from './vocabulary.ts';

/** A skill named by the tokens from `first` up to, but without, `after`. */
export interface FoundSkill {
  skill: Skill;
  first: number;
  after: number;
}

/** Names that are also everyday words or initials, and so need their context. */
const AMBIGUOUS = new Set(
  `go r c swift rust ruby dart spring react express excel word access outlook teams windows lean
  sage epic spark sketch unity rails node helm rest shell slack opera polish workday soap safe ml
  ai ar ap ts rn pr qa hr bi er ui ot net less cad sap ups aca sen send cat act vat asp`.split(
    /\s+/,
  ),
);

const OPENS_ITEM = /(?:^|[\n,;:|/(•·*]|\s[-–]|\b(?:and|or))[ \t]*$/;
const CLOSES_ITEM = /^[ \t]*(?:$|[\r\n,;|/()•·]|\.(?:\s|$)|(?:and|or)\b)/;
const SPEAKS_OF_TOOL =
  /^[ -](?:develop|engineer|program|backend|back-end|micro|service|code|app|framework|script|[^\p{Script=Latin}\P{L}])/iu;
const EVERYDAY_USE = /^(?:[ -](?:to|at|live|ahead|getter|level|suite|of|up|20\d\d)\b|-section)/i;
const GRADE = /\b(?:category|cat|class|series|grade|hepatitis|vitamin|part|type|level|block)\s*$/i;

function meansSkill(text: string, { start, end }: Token): boolean {
  const written = text.slice(start, end);
  const before = text.slice(Math.max(0, start - 14), start);
  const after = text.slice(end, end + 14);
  if (written.length > 1 && written === written.toUpperCase()) return true;
  if (EVERYDAY_USE.test(after) || GRADE.test(before)) return false;
  if (SPEAKS_OF_TOOL.test(after)) return true;

  const isCapitalised = written !== written.toLowerCase();
  if (OPENS_ITEM.test(before) && CLOSES_ITEM.test(after)) {
    return isCapitalised || !/\b(?:and|or) $/.test(before);
  }
  if (!isCapitalised) return false;
  if (written.length === 1) return /\b(?:in|with|using|of) $/i.test(before) || /^[,/]/.test(after);

  // At the start of a sentence, a capital proves nothing.
  return !/(?:^|[\n.!?•*-])\s*$/.test(before);
}

function isNamed(
  { words, isExact }: SkillName,
  text: string,
  tokens: Token[],
  first: number,
): boolean {
  const key = isExact ? 'text' : 'stem';

  return words.every((word, offset) => {
    const token = tokens[first + offset];
    if (token?.word[key] !== word[key]) return false;
    // "Open Shift" may be OpenShift, but "an open shift" is not.
    return offset === 0 || (token.isJoined && !(isExact && /[a-z]/.test(text.charAt(token.start))));
  });
}

/** `Java8`, `Angular12` */
function versionedName({ word }: Token, vocabulary: Vocabulary): SkillName | undefined {
  const last = word.text.charAt(word.text.length - 1);
  const bare = last <= '9' ? /^([a-z]{3,})\d\d?$/.exec(word.text)?.[1] : undefined;
  if (!bare) return undefined;

  return vocabulary.names
    .get(wordOf(bare).stem)
    ?.find(({ words, isExact }) => isExact && words.length === 1 && words[0]?.text === bare);
}

/** The longest name wins, so "go to market" is never Go, and "React Native" is one skill. */
export function findSkills(text: string, tokens: Token[], vocabulary: Vocabulary): FoundSkill[] {
  const found: FoundSkill[] = [];
  let taken = 0;

  tokens.forEach((token, first) => {
    const name =
      vocabulary.names.get(token.word.stem)?.find((it) => isNamed(it, text, tokens, first)) ??
      versionedName(token, vocabulary);
    if (!name) return;

    // Names may overlap ("Oracle SQL Server"), but one inside another is part of it.
    const after = first + name.words.length;
    if (after <= taken) return;
    if (name.words.length === 1 && AMBIGUOUS.has(token.word.text) && !meansSkill(text, token))
      return;

    found.push({ skill: name.skill, first, after });
    taken = after;
  });
  return found;
}
