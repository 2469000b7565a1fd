import { nameIn, wordSet } from './words.ts';

export interface Criteria {
  skills?: string[];
  isAnySkillEnough?: boolean;
  without?: string[];
  place?: string;
  minYears?: number;
  maxYears?: number;
}

const OWN = wordSet(`
  able available background both certified cv cvs database either exp experience experienced expert
  expertise experts familiar familiarity filter fluent folks good hands-on knowing knowledge knows
  lists mention mentioning mentions narrow proficiency proficient profiles resume resumes search file
  searching skill skilled skills solid source speak speakers speaking speaks strong system talent
  use used uses using versed work worked working works write writes code codes area instead`);

/** Beside a skill these only narrow a search wrongly: a Python developer may be called an engineer. */
const GENERIC = /(?<=\S) (developer|dev|engineer|programmer|specialist|professional)s?$/i;

const YEARS =
  /\b(?:(at least|more than|over|minimum(?: of)?|min|above|at most|less than|fewer than|under|up to|no more than|maximum(?: of)?|max|between) )?(\d{1,2})(?:(?:-| to | and )(\d{1,2}))? ?(?:\+|plus|or more)? ?(?:years?|yrs?)\b(?: or (more|less|fewer))?/i;
const UPPER_BOUND = /at most|less|fewer|under|up to|no more|max/i;

const ENDS_PLACE =
  'with|who|that|and|having|has|have|know|knows|knowing|skilled|experienced|without';
const SKILL_BEFORE_IN =
  'experience|experienced|skilled|skills|background|fluent|proficient|expert|experts|expertise|strong|versed|degree|code|codes|certified|speciali[sz]\\w+|YEARS';
const PLACE = new RegExp(
  `\\b(?:(?:based|located|living|lives?|residing) (?:in|near|around|out of)|near|around|from|(?<!(?:${SKILL_BEFORE_IN}) )in) (?!an? |(?:our|the|my) (?:database|system|pool|talent))(?:the )?(.+?)(?= area| (?:${ENDS_PLACE}|YEARS)\\b|$)|\\b(\\S+)[- ]based\\b(?! (?:in|near|around|out))`,
  'i',
);

function yearsOf([, bound = '', first, second, after = '']: string[]): Criteria {
  if (second) return { minYears: Number(first), maxYears: Number(second) };
  return UPPER_BOUND.test(bound + after)
    ? { maxYears: Number(first) }
    : { minYears: Number(first) };
}

function skillsIn(text: string): string[] {
  // "Go" is a language wherever it is not the first word.
  const marked = text.replaceAll(/(?<= )go\b|^go(?= dev| eng| prog)/gi, 'Go#');

  return marked
    .split(/\b(?:and|or|with|who|that|in|plus|YEARS)\b/)
    .map((part) => nameIn(` ${part}`, OWN).replace('Go#', 'Go').replace(GENERIC, ''))
    .filter(Boolean);
}

/** The skills, place and years of experience that a search asks for. */
export function criteriaIn(text: string): Criteria {
  const years = YEARS.exec(text);
  const withoutYears = years ? text.replace(years[0], 'YEARS') : text;

  const located = PLACE.exec(withoutYears);
  const place = (located?.[1] ?? located?.[2])?.replace(
    / (please|instead|only|right now|now)$/i,
    '',
  );
  const rest = located ? withoutYears.replace(located[0], 'and') : withoutYears;

  const [wanted = '', unwanted = ''] = rest.split(/\b(?:but not|but no|without|except|not)\b/i);
  const [skills, without] = [skillsIn(wanted), skillsIn(unwanted)];

  return {
    ...(skills.length > 0 && { skills }),
    ...(skills.length > 1 && /\bor\b/.test(wanted) && { isAnySkillEnough: true }),
    ...(without.length > 0 && { without }),
    ...(place && { place }),
    ...(years && yearsOf([...years])),
  };
}
