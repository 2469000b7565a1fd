import {
  applicationCreated,
  applicationStatusChanged,
  NOT_FROM_TABLE,
} from '../../kit/contracts/application-events.ts';
import { applicationCvChanged } from '../../kit/contracts/document-events.ts';
import { jobVersionPublished } from '../../kit/contracts/job-events.ts';
import { type Attempt, type Context, worker } from '../../kit/index.ts';
import { dueApplicationIds } from './due.ts';
import { type RescoreRequest, rescoreRequested } from './events.ts';
import { inChunks } from './scorer.ts';
import { writeScores } from './write-scores.ts';

const CHUNK = 250;

/** While PostgreSQL writes one chunk, this process scores the next. */
const CHUNKS_AT_ONCE = 2;

function scoreOne(ctx: Context, { applicationId }: { applicationId: string }): Promise<void> {
  return writeScores(ctx, [applicationId], { applicationId });
}

/** Each chunk commits by itself, and is no longer due if the job has to start over. */
async function rescore(ctx: Context, request: RescoreRequest, attempt: Attempt): Promise<void> {
  const due = await dueApplicationIds(ctx, request);
  const chunks = inChunks(due, CHUNK).values();
  let done = 0;
  await attempt.progress(done, due.length);

  async function workThrough(): Promise<void> {
    for (const ids of chunks) {
      await attempt.separately((inside) => writeScores(inside, ids, request));
      done += ids.length;
      await attempt.progress(done, due.length);
    }
  }
  await Promise.all(Array.from({ length: CHUNKS_AT_ONCE }, workThrough));
  await attempt.progress(done, due.length);
}

export const scoringWorkers = [
  worker({
    kind: 'score_application',
    on: applicationCreated,
    onlyIf: NOT_FROM_TABLE,
    run: scoreOne,
  }),
  worker({ kind: 'score_changed_cv', on: applicationCvChanged, run: scoreOne }),
  // An application that is reopened may have missed a rescore while it had ended.
  worker({ kind: 'score_if_reopened', on: applicationStatusChanged, run: scoreOne }),
  worker({
    kind: 'rescore_batch',
    on: jobVersionPublished,
    run: (ctx, { jobId }, attempt) => rescore(ctx, { jobId }, attempt),
  }),
  worker({ kind: 'rescore', on: rescoreRequested, run: rescore }),
];
