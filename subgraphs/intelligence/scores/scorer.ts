import { setImmediate as nextTurn } from 'node:timers/promises';
import QuickLRU from 'quick-lru';
import type { ParsedCv } from '../../kit/contracts/cv.ts';
import type { Requirement } from '../../kit/contracts/requirement.ts';
import { type Context, groupLoader, refuse, sql } from '../../kit/index.ts';
import { type Algorithm, ALGORITHM_VERSION, ALGORITHMS } from '../matching/algorithms.ts';
import type { ScoringConfig } from '../matching/config.ts';
import type { Scorer } from '../matching/score-cv.ts';
import { skillsAt } from '../vocabulary/revisions.ts';

interface Pins {
  jobVersionId: string;
  configVersionId: string | null;
  vocabularyRevisionId: string;
}

/** A row of `intelligence.scoring_input` that has a CV. */
export interface ScoringInput extends Pins {
  applicationId: string;
  jobId: string;
  documentId: string;
  parseAttemptId: string;
  correctionsHash: string;
  correctedFields: Partial<ParsedCv>;
  receivedOn: string;
  cv: ParsedCv;
}

export const requirementsOf = groupLoader<Requirement & { id: string; jobVersionId: string }>(
  ({ db }, ids) =>
    db.query(sql`
      select * from hiring.shared_job_requirement
      where job_version_id = any(${ids}) order by position`),
  (requirement) => requirement.jobVersionId,
);

// What a pin names never changes, so a prepared vocabulary or job can be kept.
const algorithms = new QuickLRU<string, ReturnType<Algorithm>>({ maxSize: 4 });
const scorers = new QuickLRU<string, Scorer>({ maxSize: 100 });

async function algorithmFor(ctx: Context, version: string, revisionId: string) {
  const algorithm = ALGORITHMS.get(version);
  if (!algorithm) {
    refuse(
      'algorithm_version_unavailable',
      `This score needs algorithm ${version}, which this release does not have.`,
    );
  }

  const key = `${version} ${revisionId}`;
  const prepared = algorithms.get(key) ?? algorithm(await skillsAt(ctx, revisionId));
  algorithms.set(key, prepared);
  return prepared;
}

export async function scorerFor(
  ctx: Context,
  pins: Pins,
  version = ALGORITHM_VERSION,
): Promise<Scorer> {
  const { jobVersionId, configVersionId, vocabularyRevisionId } = pins;
  const key = `${version} ${jobVersionId} ${configVersionId} ${vocabularyRevisionId}`;
  const known = scorers.get(key);
  if (known) return known;

  const [row] = await ctx.db.query<{ title: string; description: string; settings: ScoringConfig }>(
    sql`
      select job.title, job.description, config.settings
      from hiring.shared_job_version job, intelligence.scoring_config_version config
      where job.id = ${jobVersionId} and config.id = ${configVersionId}`,
  );
  if (!row) refuse('no_active_configuration', 'No scoring configuration has been activated.');

  const prepare = await algorithmFor(ctx, version, vocabularyRevisionId);
  const scorer = prepare(
    { ...row, requirements: await requirementsOf(ctx, jobVersionId) },
    row.settings,
  );
  scorers.set(key, scorer);
  return scorer;
}

const TURN_MS = 10;

/** Works through CVs with their scorers, pausing so that the process goes on answering requests. */
export async function withScorers<Input extends Pins, Result>(
  ctx: Context,
  inputs: Input[],
  work: (input: Input, scorer: Scorer) => Result,
): Promise<Result[]> {
  const results: Result[] = [];
  let pausedAt = performance.now();

  for (const input of inputs) {
    results.push(work(input, await scorerFor(ctx, input)));
    if (performance.now() - pausedAt > TURN_MS) {
      await nextTurn();
      pausedAt = performance.now();
    }
  }
  return results;
}

export function inChunks<Item>(items: Item[], size: number): Item[][] {
  return Array.from({ length: Math.ceil(items.length / size) }, (_, index) =>
    items.slice(index * size, (index + 1) * size),
  );
}
