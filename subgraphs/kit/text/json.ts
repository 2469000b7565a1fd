import { invalid } from '../errors.ts';
import { LIMITS } from '../limits.ts';

/** For JSON from outside, before anything that recurses over it or works for each of its entries. */
export function refuseOversizedJson(value: unknown, depth = 1): void {
  if (typeof value !== 'object' || value === null) return;

  if (depth > LIMITS.jsonDepth) {
    throw invalid('request_too_large', `JSON may nest at most ${LIMITS.jsonDepth} levels.`);
  }
  if (Array.isArray(value) && value.length > LIMITS.jsonListEntries) {
    throw invalid(
      'request_too_large',
      `A list may have at most ${LIMITS.jsonListEntries} entries.`,
    );
  }

  for (const inner of Object.values(value)) refuseOversizedJson(inner, depth + 1);
}
