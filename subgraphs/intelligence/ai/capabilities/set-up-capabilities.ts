import { type Context, sql } from '../../../kit/index.ts';
import { CAPABILITIES } from './catalogue.ts';

/** Gives the workspace each capability that it lacks, with its first prompt and no model. */
export async function setUpCapabilities({ db }: Context): Promise<void> {
  for (const [key, { prompt }] of Object.entries(CAPABILITIES)) {
    await db.query(sql`
      with first as (
        insert into intelligence.ai_prompt_version (capability_key, version_no, text, change_reason)
        values (${key}, 1, ${prompt}, 'The prompt that TalentFlow comes with')
        on conflict do nothing returning id)
      insert into intelligence.ai_capability (key, prompt_version_id) select ${key}, id from first`);
  }
}
