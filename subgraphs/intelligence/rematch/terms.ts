import type { Job } from '../matching/prepare-job.ts';
import type { VocabularySkillRow } from '../vocabulary/revisions.ts';

const TITLE_WEIGHT = 0.2;
const MANDATORY_FACTOR = 2;
const NAMES_IN_TERM = 30;

/** Longer wording is seldom in a CV letter for letter, so its longest words stand in for it. */
const PHRASE_WORDS = 3;

function wordsFor(label: string): string[] {
  const words = label.split(/\s+/);
  if (words.length <= PHRASE_WORDS) return [label];

  return words.toSorted((a, b) => b.length - a.length).slice(0, PHRASE_WORDS);
}

/** What to look up in the search index, to find the CVs that are worth scoring. */
export function termsOf(
  { title, requirements }: Omit<Job, 'description'>,
  skills: Map<string, VocabularySkillRow>,
): { names: string[]; weight: number }[] {
  const asked = requirements
    .filter(({ kind }) => kind !== 'EDUCATION')
    .flatMap(({ label, skillKey, weight, isMandatory }) => {
      const worth = weight * (isMandatory ? MANDATORY_FACTOR : 1);
      const skill = skills.get(skillKey ?? '');
      if (!skill) return shared(wordsFor(label), worth);

      const narrower = [...skills.values()].filter(({ related }) => related.includes(skill.key));
      const names = [skill.label, ...skill.aliases, ...narrower.map((one) => one.label)];
      return [{ names: names.slice(0, NAMES_IN_TERM), weight: worth }];
    });

  return [...asked, ...shared(title.split(/\s+/).slice(0, 2 * PHRASE_WORDS), TITLE_WEIGHT)];
}

function shared(words: string[], weight: number): { names: string[]; weight: number }[] {
  return words.map((word) => ({ names: [word], weight: weight / words.length }));
}
