// A case is a function of the world, a limit's value and its name. Most are made here from a `send`,
// which takes the world and an amount, and gives the words of its refusal or else null.
import { readFileSync } from 'node:fs';
import { expect } from '@jest/globals';

const MEGABYTE = 2 ** 20;

/** A refusal names its limit, unless the case `says` what else it must say. */
export function expectRefusal(refusal, limit, says) {
  const amount = limit % MEGABYTE === 0 ? `${limit / MEGABYTE} MB` : limit;
  const words = (refusal ?? 'It was accepted.').replaceAll(/(?<=\d),(?=\d)/g, '');
  expect(words).toMatch(says ?? new RegExp(`\\b${amount}\\b`));
}

/** Refused just past the limit. */
export const past = (send, says) => async (world, limit) =>
  expectRefusal(await send(world, limit + 1), limit, says);

/** Accepted at the limit, too. */
export const upTo = (send, says) => async (world, limit) => {
  await past(send, says)(world, limit);
  expect(await send(world, limit)).toBeNull();
};

/** For what adds up. `prepare` gives a function that adds one, and how many are `held` already. */
export const counted = (prepare, says) => async (world, limit) => {
  const { add, held = 0 } = await prepare(world);
  for (let count = held; count < limit; count++) expect(await add(count)).toBeNull();
  expectRefusal(await add(limit), limit, says);
};

/** For a limit that would take minutes to reach. The server must read it at each use. */
export const lowered = (limit, check) => async (world, _, name) => {
  world.lower({ [name]: limit });
  await check(world, limit).finally(() => world.lower({}));
};

/** For a limit that a feature's own test holds. */
export const heldBy = (file, title) => () =>
  expect(readFileSync(new URL(`../../${file}`, import.meta.url), 'utf8')).toContain(title);

const messagesOf = (errors = []) => errors.map(({ message }) => message).join(' ') || null;

export async function refusalIn(response) {
  const body = await response.text();
  const isJson = response.headers.get('content-type')?.includes('json');
  if (!isJson) return response.status < 400 ? null : `Status ${response.status}`;

  const { error, errors, refused } = JSON.parse(body);
  return error?.message ?? messagesOf(errors ?? refused);
}

export const refusalOf = (person, mutation, input) =>
  person.attempt(mutation, input).then(
    ({ userErrors }) => messagesOf(userErrors),
    (error) => (error.code ? JSON.parse(error.message).message : Promise.reject(error)),
  );

/** A `send` for the administrator's mutation. */
export const mutating = (mutation, inputOf) => async (world, amount) =>
  refusalOf(world.admin, mutation, await inputOf(world, amount));

export const querying = (queryOf) => async (world, amount) =>
  messagesOf((await world.admin.send(queryOf(world, amount))).errors);

export const requesting = (request) => async (world, amount) =>
  refusalIn(await request(world, amount));

/** A `prepare` for what a new administrator adds by one mutation. A table says what is held. */
export const adding = (mutation, inputOf, table) => async (world) => {
  const person = await world.person('admin');
  return {
    held: table && (await world.sql(`select from ${table}`)).length,
    add: () => refusalOf(person, mutation, inputOf(world)),
  };
};
