import { ALGORITHM_VERSION } from '../../subgraphs/intelligence/matching/algorithms.ts';
import { DEFAULT_CONFIG } from '../../subgraphs/intelligence/matching/config.ts';
import { draftRequirements } from '../../subgraphs/intelligence/matching/drafting/draft-requirements.ts';
import { guessTitle } from '../../subgraphs/intelligence/matching/drafting/guess-title.ts';
import { createScorer, type Score } from '../../subgraphs/intelligence/matching/score-cv.ts';
import { BUILT_IN_SKILLS } from '../../subgraphs/intelligence/matching/vocabulary/built-in.ts';
import { buildVocabulary } from '../../subgraphs/intelligence/matching/vocabulary/vocabulary.ts';
import { readCvFile } from '../../subgraphs/talent/parsing/read-cv-file.ts';
import { SetupError } from '../setup-error.ts';
import { readInOrder } from './read-in-order.ts';

async function scorerFor(jobFile: string) {
  // The CV reader knows every format and encoding that a job description comes in.
  const reading = await readCvFile(jobFile);
  if (!reading.ok) throw new SetupError(`Cannot read the job in ${jobFile}. ${reading.message}`);

  const description = reading.cv.text;
  const vocabulary = buildVocabulary(BUILT_IN_SKILLS);
  const requirements = draftRequirements(description, vocabulary);
  if (requirements.length === 0)
    throw new SetupError(`${jobFile} says nothing about the work, so there is nothing to match.`);

  const job = { title: guessTitle(description) ?? '', description, requirements };
  return createScorer({ job, config: DEFAULT_CONFIG, vocabulary });
}

function asText(file: string, { overall, band, criteria, caveats }: Score): string {
  const rows = criteria.map(
    ({ contribution, weightApplied, label, isMandatory, explanation }) =>
      `  ${contribution.toFixed(2).padStart(5)} of ${(weightApplied * 100).toFixed(1).padStart(4)}  ${label}${isMandatory ? ' (required)' : ''}: ${explanation}`,
  );
  return [
    `${file}: ${overall.toFixed(2)}, ${band.toLowerCase()}`,
    ...rows,
    ...caveats.map(({ message }) => `  ${message}`),
    '',
  ].join('\n');
}

export async function match(
  files: string[],
  { job, json }: { job: string; json?: boolean },
): Promise<void> {
  const score = await scorerFor(job);
  const today = new Date().toISOString().slice(0, 10);

  for await (const { file, reading } of readInOrder(files)) {
    if (!reading.ok) {
      // A CV that could not be read has no score, not a low one.
      const { message: error, code } = reading;
      console.log(
        json ? JSON.stringify({ file, score: null, error, code }) : `${file}\n  ${error}\n`,
      );
      process.exitCode = 1;
      continue;
    }

    const result = score(reading.cv, today);
    const { overall, ...details } = result;
    console.log(
      json
        ? JSON.stringify({ file, score: overall, algorithmVersion: ALGORITHM_VERSION, ...details })
        : asText(file, result),
    );
  }
}
