import { z } from 'zod';
import { command, type Context, sql, validate } from '../../kit/index.ts';
import type { ScorecardSettings, ScorecardSettingsUpdateInput } from '../generated.ts';

const MOST_DUE_HOURS = 14 * 24;

const fields = z.object({ dueHours: z.number().min(1).max(MOST_DUE_HOURS) });

export async function settingsOf({ db }: Context): Promise<ScorecardSettings> {
  const [settings] = await db.query<ScorecardSettings>(
    sql`select * from hiring.scorecard_settings`,
  );
  if (!settings) throw new Error('The scorecard settings are missing');
  return settings;
}

export const updateSettings = command(async (ctx, input: ScorecardSettingsUpdateInput) => {
  const { dueHours } = validate(fields, input);

  await ctx.db.query(sql`
    update hiring.scorecard_settings set hides_peers = ${input.hidesPeers}, due_hours = ${dueHours}`);
  return {};
});
