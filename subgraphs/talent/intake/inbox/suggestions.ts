// Fixed rules over an arrival's reading and matches. No model is asked, and nothing is ever applied.
import type { Context } from '../../../kit/index.ts';
import type { IntakeResolutionKind } from '../../generated.ts';
import { submissionOf } from '../../submissions/entities.ts';
import type { IntakeRow } from '../entities.ts';
import { WAITING } from '../lifecycle.ts';
import { attemptsOfIntake } from '../queries.ts';
import { type IntakeMatchRow, matchesOf } from '../resolution/matches.ts';

export interface IntakeSuggestionRow {
  kind: IntakeResolutionKind;
  confidence: number;
  rationale: string;
  candidateId?: string | null;
  jobId?: string | null;
}

/** What is left of a confidence when there is a stated reason to doubt it. */
const IN_DOUBT = 0.5;

export async function suggestionsFor(
  ctx: Context,
  intake: IntakeRow,
): Promise<IntakeSuggestionRow[]> {
  if (!WAITING.includes(intake.state)) return [];

  const [matches, form, [attempt]] = await Promise.all([
    matchesOf(ctx, intake),
    submissionOf(ctx, intake.id),
    attemptsOfIntake(ctx, intake.id),
  ]);

  const suggestions = matches.map((match) => attaching(intake, match));
  if (!matches.some(({ hasSameAddress }) => hasSameAddress)) {
    suggestions.push(onItsOwn(intake, Number(attempt?.confidence ?? 1), matches));
  }

  return suggestions
    .map((one) => (form?.confirmedAt === null ? withCaution(one) : one))
    .map((one) => ({ ...one, confidence: Math.round(one.confidence * 100) / 100 }))
    .toSorted((one, other) => other.confidence - one.confidence);
}

/** Anyone can type anyone's address. */
function withCaution(suggestion: IntakeSuggestionRow): IntakeSuggestionRow {
  return {
    ...suggestion,
    confidence: suggestion.confidence * IN_DOUBT,
    rationale: `Unconfirmed, so anyone may have sent it. ${suggestion.rationale}`,
  };
}

function attaching(
  { jobId }: IntakeRow,
  { candidateId, hasSameAddress, score }: IntakeMatchRow,
): IntakeSuggestionRow {
  const rationale = hasSameAddress
    ? 'A candidate already has this e-mail address.'
    : 'An existing candidate looks like the same person.';

  return { kind: 'ATTACH_TO_EXISTING_CANDIDATE', candidateId, jobId, confidence: score, rationale };
}

function onItsOwn(
  { state, parseStatus, stated, jobId }: IntakeRow,
  readingConfidence: number,
  matches: IntakeMatchRow[],
): IntakeSuggestionRow {
  if (!stated.name && (parseStatus ?? 'FAILED') === 'FAILED') {
    const rationale = 'There is no CV that could be read, and nothing says whose it is.';
    return { kind: 'REJECT_UNUSABLE', confidence: IN_DOUBT, rationale };
  }

  const isSure = state === 'PARSED';
  const unlikeness = 1 - Math.max(0, ...matches.map(({ score }) => score));
  const reading = isSure ? 'Nothing is in doubt' : 'Some of it needs checking';
  const likeness = matches[0] ? 'the likeness may be chance' : 'no candidate looks the same';

  return {
    kind: 'CREATE_CANDIDATE',
    jobId,
    confidence: readingConfidence * unlikeness * (isSure ? 1 : IN_DOUBT),
    rationale: `${reading}, and ${likeness}.`,
  };
}
