import { getCountryCode } from 'countries-list';
import { z } from 'zod';
import { holds } from '../../../kit/index.ts';
import { plain } from '../markup.ts';
import { wordsOf } from './closest.ts';
import { citeCandidate, read } from './lookup.ts';
import { typedText } from './resolve.ts';
import { tool } from './tool.ts';
import { AssistantCandidatesDocument } from './whitelist.generated.ts';
import { counted, item, paragraphs, yearsOf } from './wording.ts';

const SHOWN = 10;
const terms = z.array(typedText.max(60)).max(6).default([]);
const years = z.number().min(0).max(99).optional();

const input = z.strictObject({
  skills: terms.describe('Skills, titles or other words of a profile or CV'),
  isAnySkillEnough: z.boolean().default(false),
  without: terms.describe('Words that must not occur'),
  place: typedText.optional().describe('A town, region or country'),
  minYears: years,
  maxYears: years,
});
type Criteria = z.infer<typeof input>;

/** In quotes, so that it is neither an operator nor a misspelt name. "Nurses" also finds a nurse. */
function phraseOf(term: string): string {
  const phrase = term.replaceAll(/["“”*]/g, ' ');
  return /\p{L}{3}s$/u.test(phrase) ? `("${phrase}" OR "${phrase.slice(0, -1)}")` : `"${phrase}"`;
}

function queryOf({ skills, isAnySkillEnough, without }: Criteria): string {
  const phrases = (list: string[]) =>
    list.filter((term) => /[\p{L}\p{N}]/u.test(term)).map(phraseOf);
  const wanted = phrases(skills).join(isAnySkillEnough ? ' OR ' : ' AND ');
  return [wanted && `(${wanted})`, ...phrases(without).map((phrase) => `NOT ${phrase}`)]
    .join(' ')
    .trim();
}

function placeOf(place: string | undefined): { countryCode?: string; location?: string } {
  if (!place) return {};
  const everyday: Partial<Record<string, string>> = {
    uk: 'GB',
    britain: 'GB',
    us: 'US',
    usa: 'US',
  };
  const countryCode = everyday[wordsOf(place).join('')] ?? getCountryCode(place);
  return countryCode ? { countryCode } : { location: place };
}

/** Said back, so that a question that was misread shows as one. */
function described({
  skills,
  isAnySkillEnough,
  without,
  place,
  minYears,
  maxYears,
}: Criteria): string {
  const quoted = (list: string[]) => list.map((term) => `“${plain(term)}”`);
  return [
    skills.length > 0 && `matching ${quoted(skills).join(isAnySkillEnough ? ' or ' : ' and ')}`,
    without.length > 0 && `without ${quoted(without).join(' or ')}`,
    place && `in ${plain(place)}`,
    minYears != null && `with at least ${counted(minYears, 'year')} of experience in all`,
    maxYears != null && `with at most ${counted(maxYears, 'year')} of experience in all`,
  ]
    .filter(Boolean)
    .join(', ');
}

export const findCandidates = tool({
  key: 'find_candidates',
  title: 'Find candidates',
  description: 'Finds candidates by skill, place and total years of experience.',
  input,
  needs: ['candidate.read'],
  mayUse: ['candidate.read_profile', 'candidate.read_contact', 'document.read_extracted'],
  examples: [{ question: 'Find candidates who know SQL' }],

  async run(lookup, criteria) {
    const { place, minYears, maxYears } = criteria;
    if ((place ?? minYears ?? maxYears) != null && !holds(lookup.ctx, 'candidate.read_profile')) {
      const text = 'You do not have access to where candidates live, or how long they have worked.';
      return { text, count: 0, outcome: 'no_access' };
    }

    const filter = {
      ...placeOf(place),
      experienceMonthsMin: minYears && Math.round(minYears * 12),
      experienceMonthsMax: maxYears && Math.round(maxYears * 12),
    };
    const variables = { q: queryOf(criteria), filter, first: SHOWN };
    const { nodes, pageInfo } = (await read(lookup, AssistantCandidatesDocument, variables))
      .candidates;

    const found = pageInfo.hasNextPage
      ? `more than ${SHOWN} candidates`
      : counted(nodes.length, 'candidate');
    const heading = `I found ${nodes.length > 0 ? found : 'nobody'} ${described(criteria)}`.trim();
    return {
      text: paragraphs(
        nodes.length > 0 ? `${heading}:` : `${heading}, among those that you have access to.`,
        nodes.map((one) =>
          item(
            citeCandidate(lookup, one),
            one.currentTitle,
            one.locationText,
            yearsOf(one.totalExperienceMonths),
          ),
        ),
        pageInfo.hasNextPage && 'Add a skill, a place or years of experience to narrow it down.',
      ),
      count: nodes.length,
      listed: nodes.map(({ id }) => ({ candidate: id })),
      focus: nodes.length === 1 ? { candidate: nodes[0]?.id } : undefined,
    };
  },
});
