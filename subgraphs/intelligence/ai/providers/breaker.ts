import { type Context, sql } from '../../../kit/index.ts';
import type { AiProviderRow } from './entities.ts';

const FAILURES_TO_PAUSE = 3;
const PAUSE_ENDS = sql`now() + interval '1 minute'`;

export function pauseOf({ pausedUntil }: Pick<AiProviderRow, 'pausedUntil'>): Date | null {
  return pausedUntil && pausedUntil > new Date() ? pausedUntil : null;
}

/** After a pause one run goes ahead as a trial, and the rest wait to see how it does. */
export async function noteAttempt({ db }: Context, providerId: string): Promise<void> {
  await db.query(sql`
    update intelligence.ai_provider set paused_until = ${PAUSE_ENDS}
    where id = ${providerId} and failures_in_row >= ${FAILURES_TO_PAUSE}`);
}

export async function noteSuccess({ db }: Context, providerId: string): Promise<void> {
  await db.query(sql`
    update intelligence.ai_provider set failures_in_row = 0, paused_until = null
    where id = ${providerId} and failures_in_row > 0`);
}

export async function noteFailure({ db }: Context, providerId: string): Promise<void> {
  await db.query(sql`
    update intelligence.ai_provider
    set failures_in_row = failures_in_row + 1,
      paused_until = case when failures_in_row + 1 >= ${FAILURES_TO_PAUSE} then ${PAUSE_ENDS} end
    where id = ${providerId}`);
}
