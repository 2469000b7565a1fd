import type { Requirement, RequirementKind } from '../../../kit/contracts/requirement.ts';
import { degreesIn } from '../../../kit/text/degrees.ts';
import { OR } from '../criteria/phrase.ts';
import { specificity } from '../text/common-words.ts';
import { tokenise } from '../text/tokens.ts';
import { YEARS, yearsIn } from '../text/years.ts';
import { CERTIFICATE_KEYS, LANGUAGE_KEYS } from '../vocabulary/built-in.ts';
import type { Skill } from '../vocabulary/vocabulary.ts';
import { CERTIFICATE, SOFT } from './cues.ts';
import { heartOf, itemsOf, type Reader, skillsIn } from './items.ts';
import { capitalised, shortened, wordCount } from './labels.ts';

/** A requirement before it is weighed against the others. */
export type Ask = Omit<Requirement, 'weight' | 'isMandatory'>;

const HAS = { operator: 'HAS', thresholdValue: null, unit: null } as const;
const SHORT_PHRASE = 5;
const MAX_CHOICES = 6;
const MAX_YEARS = 20;
const ANY_OF = /\b(?:one|any)(?: or more)? of\b|\bat least one\b|\([^)]*,|^[^\s/]+\/[^\s/]+$/i;

const either = new Intl.ListFormat('en-GB', { type: 'disjunction' });

function kindOf(label: string, skills: Skill[]): RequirementKind {
  if (skills.length > 0 && skills.every(({ key }) => LANGUAGE_KEYS.has(key))) return 'LANGUAGE';
  if (CERTIFICATE.test(label) || skills.some(({ key }) => CERTIFICATE_KEYS.has(key)))
    return 'CERTIFICATION';
  return SOFT.test(label) && skills.length === 0 ? 'OTHER' : 'SKILL';
}

/** The skills of the vocabulary that a text names, each as a requirement in the text's own words. */
export function skillAsks(text: string, reader: Reader): Ask[] {
  return skillsIn(text, reader).map(({ skill, start, end }) => {
    const written = text.slice(start, end);
    // "Budgets" and "negotiating" read better as the vocabulary spells them.
    const isInflection =
      written.slice(0, 5).toLowerCase() === skill.label.slice(0, 5).toLowerCase() &&
      wordCount(written) === wordCount(skill.label);
    const label = isInflection ? skill.label : capitalised(written);
    return { ...HAS, kind: kindOf(skill.label, [skill]), label, skillKey: skill.key };
  });
}

function itemAsks(item: string, reader: Reader): Ask[] {
  const text = heartOf(item, reader);
  const found = skillsIn(text, reader);
  const others = tokenise(text).filter(
    ({ word, start }) =>
      reader.language.isContent(word) && !found.some((it) => it.start <= start && start < it.end),
  );
  if (others.length === 0 && found.length === 0) return [];

  const kind = kindOf(
    text,
    found.map(({ skill }) => skill),
  );
  const skills = skillAsks(text, reader);
  const isLong = wordCount(text) > SHORT_PHRASE || text.includes('(');
  const isChoice =
    OR.test(text) || (kind !== 'LANGUAGE' && [item, text].some((it) => ANY_OF.test(it)));

  if (isChoice && skills.length > 1 && (isLong || !OR.test(text))) {
    const labels = [...new Set(skills.map(({ label }) => label))].slice(0, MAX_CHOICES);
    return [{ ...HAS, kind, label: either.format(labels), skillKey: null }];
  }

  // "Forklift licence" asks for more than the skill in it, and "Excel or Numbers" for less.
  const isMoreThanSkill = kind === 'CERTIFICATION' && skills.every((ask) => ask.kind !== kind);
  const isSkillsAlone =
    isLong ||
    kind === 'LANGUAGE' ||
    (!isChoice && others.every(({ word }) => specificity(word) < 1));
  if (skills.length > 0 && isSkillsAlone && !isMoreThanSkill) return skills;

  const label = capitalised(shortened(text));
  const isVague = skills.length === 0 && others.every(({ word }) => specificity(word) < 1);
  if (!label || (isVague && kind !== 'OTHER' && others.length < 2)) return [];
  return [{ ...HAS, kind: isVague ? 'OTHER' : kind, label, skillKey: null }];
}

function yearsAsks(text: string, years: number, reader: Reader): Ask[] {
  const { index = 0, 0: written = '' } = YEARS.exec(text) ?? {};
  const [before, after] = [text.slice(0, index), text.slice(index + written.length)];
  // Languages that end on the verb name the subject first, and only "or more" or "of experience" follows.
  const isAfter =
    tokenise(heartOf(after, reader)).some(({ word }) => reader.language.isContent(word)) &&
    !/^\s*(?:,|\((?:required|preferred)\))/i.test(after);

  const items = itemsOf(heartOf(isAfter ? after : before, reader), reader);
  const about = (isAfter ? items.shift() : items.pop()) ?? '';
  const [first, ...further] = itemAsks(about, reader);
  const subject = first?.label ?? '';

  const count = `${years}+ ${years === 1 ? 'year' : 'years'}`;
  const label = subject ? `${subject}, ${count}` : `${count} of experience`;
  const skillKey = first?.skillKey ?? null;
  return [
    {
      kind: 'EXPERIENCE',
      label,
      skillKey,
      operator: 'AT_LEAST',
      thresholdValue: years,
      unit: 'YEARS',
    },
    ...further,
    ...items.flatMap((item) => itemAsks(item, reader)),
    ...asksOf(isAfter ? before : after, reader).filter(
      (ask) => ask.skillKey ?? ask.kind !== 'SKILL',
    ),
  ];
}

const AFTER_DEGREE =
  /,? (?:and|plus|with|und|et|or) (?=(?:an? )?(?:at least|minimum|\d)|(?:\p{L}+ ){0,2}(?:experience|knowledge|years|licen|certif))|, (?=at least|\d|experience|knowledge|опыт|знани)|(?<=experience),? (?:and|plus) /u;
const MAX_DEGREE_WORDS = 14;

function degreeAsks(text: string, reader: Reader): Ask[] {
  const pieces = text.split(AFTER_DEGREE);
  if (pieces.length > 1) return pieces.flatMap((piece) => asksOf(piece, reader));

  const level = Math.min(...degreesIn(text).map((degree) => degree.level));
  const words = heartOf(text.replace(/\s*\([^)]*\)/g, ''), reader).split(' ');
  // With "or a related field" gone, the last of the subjects needs the "or".
  const subjects = words
    .slice(0, MAX_DEGREE_WORDS)
    .join(' ')
    .replace(/, (?!.*(?:,|\bor ))/, ' or ');
  const label = capitalised(heartOf(subjects, reader));
  return [
    {
      kind: 'EDUCATION',
      label,
      skillKey: null,
      operator: 'AT_LEAST',
      thresholdValue: level,
      unit: 'LEVEL',
    },
  ];
}

const NEXT_YEARS =
  /(?:,? (?:including|with|and|of which)|,) (?=(?:at least |a minimum of )?\d\d?\+? years)/;

/** What one sentence asks for. */
export function asksOf(text: string, reader: Reader): Ask[] {
  const pieces = text.split(NEXT_YEARS);
  if (pieces.length > 1) return pieces.flatMap((piece) => asksOf(piece, reader));

  // To have taught GCSE is not to hold one.
  const [degree] = degreesIn(text);
  if (degree && !/\b(?:teach|taught|tutor)/i.test(text.slice(0, degree.start)))
    return degreeAsks(text, reader);

  const years = yearsIn(text);
  if (years && years <= MAX_YEARS) return yearsAsks(text, years, reader);
  return itemsOf(text, reader).flatMap((item) => itemAsks(item, reader));
}
