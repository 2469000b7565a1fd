import type { ParsedCv, Span } from '../../../kit/contracts/cv.ts';
import { isInLatinScript } from '../text/common-words.ts';
import { type Token, tokenise } from '../text/tokens.ts';
import type { Word } from '../text/words.ts';
import { findSkills } from '../vocabulary/find-skills.ts';
import type { Vocabulary } from '../vocabulary/vocabulary.ts';
import { deniedSpans } from './denials.ts';
import { mendMisreadings } from './misreadings.ts';
import { personalSpans } from './personal-details.ts';
import { type Role, rolesOf } from './roles.ts';

/** A word or skill in a CV, and where it stands. */
export interface Mention extends Span {
  clause: number;
  /** The index of its first token. */
  position: number;
  role: Role | null;
  isListed: boolean;
}

/** What scoring may see of a CV: its words, less personal details and denials. */
export interface Profile {
  cv: ParsedCv;
  tokens: Token[];
  isLatin: boolean;
  roles: Role[];
  stems: Map<string, Mention[]>;
  roots: Map<string, Mention[]>;
  skills: Map<string, Mention[]>;
}

/** The stems and roots that a job asks about. Indexing only these keeps a rescore quick. */
export interface Wanted {
  stems: Set<string>;
  roots: Set<string>;
}

/** More than anyone has held. Further ones still count as text. */
const MAX_ROLES = 100;

export const contains = (span: Span, { start }: Span): boolean =>
  span.start <= start && start < span.end;

function add(index: Map<string, Mention[]>, key: string, mention: Mention): void {
  const mentions = index.get(key);
  if (mentions) mentions.push(mention);
  else index.set(key, [mention]);
}

export function readProfile(
  cv: ParsedCv,
  receivedOn: string,
  vocabulary: Vocabulary,
  wanted: Wanted,
): Profile {
  const omitted = [...personalSpans(cv), ...deniedSpans(cv.text)];
  const written = tokenise(
    cv.text,
    omitted.sort((a, b) => a.start - b.start),
  );
  const isKnown = ({ text, stem }: Word) =>
    wanted.stems.has(stem) ||
    (vocabulary.names.get(stem) ?? []).some(
      ({ isExact, words }) => !isExact || words[0]?.text === text,
    );
  const tokens = cv.warnings.some(({ code }) => code === 'ocr')
    ? mendMisreadings(cv.text, written, isKnown)
    : written;

  const roles = rolesOf(cv, receivedOn).slice(0, MAX_ROLES);
  const lists = cv.sections.filter(({ kind }) => kind === 'skills');
  const mentionAt = (token: Token, position: number, end = token.end): Mention => ({
    start: token.start,
    end,
    clause: token.clause,
    position,
    role: roles.findLast(({ span }) => contains(span, token)) ?? null,
    isListed: lists.some(({ span }) => contains(span, token)),
  });

  const profile: Profile = {
    cv,
    tokens,
    isLatin: isInLatinScript(tokens),
    roles,
    stems: new Map(),
    roots: new Map(),
    skills: new Map(),
  };
  tokens.forEach((token, position) => {
    const { stem, root } = token.word;
    if (wanted.stems.has(stem)) add(profile.stems, stem, mentionAt(token, position));
    if (wanted.roots.has(root)) add(profile.roots, root, mentionAt(token, position));
  });
  for (const { skill, first, after } of findSkills(cv.text, tokens, vocabulary)) {
    const token = tokens[first];
    if (token) add(profile.skills, skill.key, mentionAt(token, first, tokens[after - 1]?.end));
  }
  return profile;
}
