import { type Routine, sql } from '../../../kit/index.ts';

const EVERY_SECONDS = 5;

/** After a large import it works in spells, so that stopping the server never waits long for it. */
export const refreshAnalytics: Routine = {
  name: 'refresh_analytics',
  everySeconds: EVERY_SECONDS,

  async run({ db }) {
    for (const until = Date.now() + EVERY_SECONDS * 1000; Date.now() < until;) {
      const [batch] = await db.query<{ wasLast: boolean }>(
        sql`select intelligence.refresh_analytics() as was_last`,
      );
      if (batch?.wasLast) return;
    }
  },
};
