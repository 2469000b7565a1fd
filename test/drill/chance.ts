import { createHash } from 'node:crypto';

export const SEED = process.env.DRILL_SEED ?? '1';

/** From 0 to 1. It depends on the seed and the question alone, not on who asks first. */
export const chance = (question) =>
  createHash('sha256').update(`${SEED} ${question}`).digest().readUInt32BE() / 2 ** 32;

export const shuffled = (names) => names.toSorted((a, b) => chance(a) - chance(b));

export function wordFor(question) {
  const pick = (letters, place) =>
    letters[Math.floor(chance(`${question} ${letters} ${place}`) * letters.length)];
  const syllables = [1, 2, 3, 4].map(
    (place) => pick('bdfgklmnprstvz', place) + pick('aeiou', place),
  );

  return syllables.join('').replace(/./, (first) => first.toUpperCase());
}
