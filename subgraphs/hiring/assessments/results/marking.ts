// Scores count in whole hundredths, so that no sum or pass mark turns on floating point.
import type { UserError } from '../../../kit/index.ts';
import type {
  AssessmentSection,
  AssessmentSectionScore,
  AssessmentSectionScoreInput,
} from '../../generated.ts';

export interface Total {
  rawScore: number;
  maxScore: number;
  sectionScores: AssessmentSectionScore[];
}

interface Scores {
  sectionScores: AssessmentSectionScoreInput[];
  rawScore?: number | null;
  maxScore?: number | null;
}

type Sections = Pick<AssessmentSection, 'title' | 'maxScore'>[];

const hundredths = (score: number): number => Math.round(score * 100);
const sum = (scores: number[]): number =>
  scores.reduce((total, one) => total + hundredths(one), 0) / 100;

export function verdictOf(
  { rawScore, maxScore }: Omit<Total, 'sectionScores'>,
  passMark: number,
): { percentage: number; passed: boolean } {
  const percentage = Math.floor((hundredths(rawScore) * 10_000) / hundredths(maxScore)) / 100;
  return { percentage, passed: percentage >= passMark };
}

/** Null for a section that needs a person. */
export function automaticScore(
  { kind, choices, correctChoice, maxScore }: AssessmentSection,
  answer?: string,
): number | null {
  if (kind !== 'CHOICE') return null;
  return answer === choices[correctChoice ?? 0] ? maxScore : 0;
}

/**
 * Adds scores up against a template's sections. A provider's test has none, so its scores bring
 * their own maximums, and its total need not be their sum.
 */
export function totalOf(
  sections: Sections,
  given: Scores,
): { total: Total; problems: UserError[] } {
  const problems: UserError[] = [];
  const fault = (path: string, code: string, message: string) =>
    problems.push({ path, code, message });
  const isOwn = sections.length > 0;

  const sectionScores = given.sectionScores.map(({ title, score, maxScore: stated }, index) => {
    const maxScore = isOwn ? sections.find((one) => one.title === title)?.maxScore : stated;
    const path = `sectionScores[${index}]`;

    if (maxScore == null && isOwn) fault(`${path}.title`, 'not_found', 'There is no such section.');
    else if (maxScore == null) fault(`${path}.maxScore`, 'required', 'This is required.');
    else if (score > maxScore) fault(`${path}.score`, 'out_of_range', `At most ${maxScore}.`);
    return { title, score, maxScore: maxScore ?? score };
  });

  const isBySection = sectionScores.length > 0;
  const scored = sum(sectionScores.map(({ score }) => score));
  const possible = sum((isOwn ? sections : sectionScores).map(({ maxScore }) => maxScore));
  const rawScore = given.rawScore ?? scored;
  const maxScore = given.maxScore ?? possible;

  const timesScored = ({ title }: Sections[number]) =>
    sectionScores.filter((one) => one.title === title).length;
  if (isBySection && sections.some((section) => timesScored(section) !== 1)) {
    fault('sectionScores', 'field_invalid', 'Give each section one score.');
  }
  if (isOwn && maxScore !== possible)
    fault('maxScore', 'field_invalid', `This test is out of ${possible}.`);
  if (maxScore === 0) fault('maxScore', 'required', 'This is required.');

  if (!isBySection && given.rawScore == null) fault('rawScore', 'required', 'This is required.');
  else if (isOwn && isBySection && rawScore !== scored)
    fault('rawScore', 'field_invalid', `The sections add up to ${scored}.`);
  else if (problems.length === 0 && rawScore > maxScore)
    fault('rawScore', 'out_of_range', `At most ${maxScore}.`);

  return { total: { rawScore, maxScore, sectionScores }, problems };
}
