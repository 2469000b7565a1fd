import { anyWord } from '../../../kit/text/any-word.ts';
import { contains } from '../profile/read-profile.ts';
import { buildVocabulary } from '../vocabulary/vocabulary.ts';
import { quoted } from './explain.ts';
import { bestMatch, matchTerms, seek, type Sought } from './phrase.ts';
import {
  type Criterion,
  creditOf,
  type Hit,
  type JobContext,
  monthsOfUse,
  termsOf,
} from './terms.ts';

/** Rank is a stand-in for age, and years of experience are a requirement of their own. */
const NOT_THE_WORK = anyWord(
  'senior|junior|middle|mid|sr|jr|experienced|remote|hybrid|permanent|temporary|[mwfhd](?:/[mwfhdx])+|старший|младший|ведущий',
  'giu',
);

/** What a passing mention earns: little beside titles that say otherwise, more where none was found. */
const BESIDE_OTHER_TITLES = 0.2;
const WITHOUT_TITLES = 0.55;

/** Whether the person has done a job of this name, or at least speaks of it. */
export function titleCriterion(title: string, context: JobContext): Criterion | null {
  const name = title.replace(NOT_THE_WORK, ' ');
  const terms = termsOf(name, context);
  if (terms.length === 0) return null;
  // Read word by word too, a "data analyst" is half matched by a "product analyst".
  const byWord = termsOf(name, { ...context, vocabulary: buildVocabulary([]) });

  return (profile) => {
    const header =
      profile.cv.sections.length > 1 &&
      profile.cv.sections.find(({ kind }) => kind === 'header')?.span;
    const isTitle = ({ mention }: Hit) =>
      mention.role?.title ? contains(mention.role.title, mention) : false;
    // Titles that were only guessed, or are in another script, say nothing against the mention.
    const hasTitles =
      profile.cv.work.some((job) => job.title) &&
      profile.cv.sections.some(({ kind }) => kind === 'work') &&
      profile.isLatin === context.language.isLatin;
    const inPassing = hasTitles ? BESIDE_OTHER_TITLES : WITHOUT_TITLES;
    const match = (sought: Sought) => {
      const months = new Map(sought.map(({ hits }) => [hits, monthsOfUse(hits.filter(isTitle))]));
      return matchTerms(sought, (hit, hits) => {
        if (isTitle(hit)) return creditOf(hit, months.get(hits) ?? 0, context.settings);
        const isHeadline = header && !hit.mention.role && contains(header, hit.mention);
        return (isHeadline ? 1 : inPassing) * creditOf(hit, 0, context.settings);
      });
    };
    const found = bestMatch([terms, byWord].map((it) => match(seek(it, profile, context))));

    const evidence = found.hits.map(({ mention }) => mention);
    const words = quoted(evidence.map(({ start, end }) => profile.cv.text.slice(start, end)));
    return {
      match: found.match,
      rawValue: found.coverage,
      explanation: !words
        ? 'Nothing in the CV resembles the job’s title.'
        : found.hits.some(isTitle)
          ? `Jobs held match the title by ${words}.`
          : `No job held has a similar title, but the CV mentions ${words}.`,
      evidence,
    };
  };
}
