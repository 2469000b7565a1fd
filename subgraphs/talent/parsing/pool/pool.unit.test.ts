import { getPriority } from 'node:os';
import { expect, test } from '@jest/globals';
import { createPool } from './pool.ts';

const script = new URL('../fixtures/stand-in-reader.js', import.meta.url);

function pool(size, milliseconds = 60_000) {
  const ask = createPool({ script, size, milliseconds });
  return (order) => ask(Buffer.from(order));
}

test('many files share a few warm children, and each gets its own answer', async () => {
  const orders = ['a', 'b', 'c', 'd', 'e', 'f'];
  const answers = await Promise.all(orders.map(pool(2)));

  expect(answers.map(({ code }) => code)).toEqual(orders);
  expect(new Set(answers.map(({ message }) => message)).size).toBe(2);
});

test('a child gives way to the server', async () => {
  const { message: pid } = await pool(1)('a');
  expect(getPriority(Number(pid))).toBeGreaterThanOrEqual(10);
});

test.each([
  ['crash', 'reader_stopped'],
  ['overrun', 'took_too_long'],
  ['swell', 'out_of_memory'],
])('after a child’s %s the next file gets a new one', async (order, code) => {
  const answers = await Promise.all([order, 'next'].map(pool(1)));
  expect(answers.map((answer) => answer.code)).toEqual([code, 'next']);
});

test('a file that never ends is stopped, and so is the one that waited behind it', async () => {
  const answers = await Promise.all(['hang', 'hang'].map(pool(1, 20)));
  expect(answers.map(({ code }) => code)).toEqual(['took_too_long', 'took_too_long']);
});

test('a scanned page has a time of its own, in place of the file’s', async () => {
  expect((await pool(1, 3_600_000)('scan')).code).toBe('took_too_long');
});
