import { readdir, readFile } from 'node:fs/promises';
import { DEFAULT_CONFIG } from '../../subgraphs/intelligence/matching/config.ts';
import { draftRequirements } from '../../subgraphs/intelligence/matching/drafting/draft-requirements.ts';
import { guessTitle } from '../../subgraphs/intelligence/matching/drafting/guess-title.ts';
import { createScorer } from '../../subgraphs/intelligence/matching/score-cv.ts';
import { BUILT_IN_SKILLS } from '../../subgraphs/intelligence/matching/vocabulary/built-in.ts';
import { buildVocabulary } from '../../subgraphs/intelligence/matching/vocabulary/vocabulary.ts';
import type { ParsedCv } from '../../subgraphs/kit/contracts/cv.ts';
import { parseCv } from '../../subgraphs/talent/parsing/parse-cv.ts';
import { bm25 } from './bm25.ts';

const RECEIVED_ON = '2026-12-01';
const DEPTH = 10;

interface Figures {
  talentflow: number;
  bm25: number;
}

interface RankingFigures extends Figures {
  cvs: number;
  jobs: (Figures & { name: string })[];
}

async function parsed(text: string): Promise<ParsedCv> {
  const reading = await parseCv(Buffer.from(`Alex Example\nalex@example.com\n\n${text}`));
  if (!reading.ok) throw new Error(reading.message);
  return reading.cv;
}

/** Each file is a job and the CVs written for it, each under its model-labelled grade from 0 to 3. */
async function readSet(part: string) {
  const folder = new URL(`ranking-set/${part}/`, import.meta.url);

  return Promise.all(
    (await readdir(folder)).sort().map(async (file) => {
      const [, job = '', ...entries] = (await readFile(new URL(file, folder), 'utf8')).split(
        /^=== /m,
      );
      const cvs = entries.map(async (entry) => ({
        grade: Number(entry[0]),
        cv: await parsed(entry.slice(2)),
      }));
      return {
        name: file.replace('.txt', ''),
        description: job.replace('job\n', ''),
        cvs: await Promise.all(cvs),
      };
    }),
  );
}

export function scorerFor(description: string): ReturnType<typeof createScorer> {
  const vocabulary = buildVocabulary(BUILT_IN_SKILLS);
  const requirements = draftRequirements(description, vocabulary);
  const job = { title: guessTitle(description) ?? '', description, requirements };
  return createScorer({ job, config: DEFAULT_CONFIG, vocabulary });
}

/** Ties are put in their worst order, so that a coarse score gains nothing by luck. */
export function ndcg(grades: number[], scores: number[]): number {
  const gain = (order: number[]) =>
    order
      .slice(0, DEPTH)
      .reduce((sum, grade, rank) => sum + (2 ** grade - 1) / Math.log2(rank + 2), 0);
  const ranked = grades
    .map((grade, index) => ({ grade, score: scores[index] ?? 0 }))
    .sort((a, b) => b.score - a.score || a.grade - b.grade);

  return gain(ranked.map(({ grade }) => grade)) / gain(grades.toSorted((a, b) => b - a));
}

async function measurePart(part: string): Promise<RankingFigures> {
  const set = await readSet(part);
  const pool = set.flatMap(({ name, cvs }) => cvs.map((entry) => ({ ...entry, name })));
  const baseline = bm25(pool.map(({ cv }) => cv.text));

  const jobs = set.map(({ name, description }) => {
    const grades = pool.map((entry) => (entry.name === name ? entry.grade : 0));
    const score = scorerFor(description);
    const scores = pool.map(({ cv }) => score(cv, RECEIVED_ON).overall);
    return { name, talentflow: ndcg(grades, scores), bm25: ndcg(grades, baseline(description)) };
  });

  const mean = (key: keyof Figures) => jobs.reduce((sum, job) => sum + job[key], 0) / jobs.length;
  return { talentflow: mean('talentflow'), bm25: mean('bm25'), cvs: pool.length, jobs };
}

/** nDCG@10 of the scorer and of BM25, with every job ranking every CV of its half of the set. */
export async function measureRanking(): Promise<{
  tuning: RankingFigures;
  heldOut: RankingFigures;
}> {
  return { tuning: await measurePart('tuning'), heldOut: await measurePart('held-out') };
}

/** Seconds to prepare one job and score `count` parsed CVs of about two pages, on one core. */
export async function measureScoring(
  count = 10_000,
): Promise<{ cvs: number; meanWords: number; seconds: number }> {
  const set = await readSet('tuning');
  const texts = set.flatMap(({ cvs }) => cvs.map(({ cv }) => cv.text));
  const cvs = await Promise.all(
    texts.map((_, at) => parsed([...texts, ...texts].slice(at, at + 12).join('\n'))),
  );
  const words = cvs.reduce((sum, { text }) => sum + text.split(/\s+/).length, 0);

  const started = performance.now();
  const score = scorerFor(set.find(({ name }) => name === 'software')?.description ?? '');
  for (let done = 0; done < count; done += cvs.length) {
    for (const cv of cvs.slice(0, count - done)) score(cv, RECEIVED_ON);
  }
  return {
    cvs: count,
    meanWords: Math.round(words / cvs.length),
    seconds: (performance.now() - started) / 1000,
  };
}
