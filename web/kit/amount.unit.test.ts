import { expect, test } from '@jest/globals';
import fc from 'fast-check';
import { parseAmount } from './amount.ts';

test.each([
  ['52000', '52000'],
  ['52.000', '52000'],
  ['52,000', '52000'],
  [' 52 000 ', '52000'],
  ['12,50,000', '1250000'],
  ['52000.50', '52000.50'],
  ['52.000,50', '52000.50'],
  ['52k', null],
  ['-5', null],
])('pay typed as "%s" is read as %s', (typed, amount) => {
  expect(parseAmount(typed)).toBe(amount);
});

test('three digits after a point are decimals only in a currency that has three', () => {
  expect(parseAmount('150.500', 'KWD')).toBe('150.500');
  expect(parseAmount('150.500', 'EUR')).toBe('150500');
});

test('whatever is typed is refused, or is an amount with the same digits', () => {
  const typing = fc.string({ unit: fc.constantFrom(...'000159 ,.’-e'), maxLength: 14 });

  fc.assert(
    fc.property(typing, fc.constantFrom('EUR', 'KWD', null), (typed, currency) => {
      const amount = parseAmount(typed, currency);
      if (amount === null) return;

      expect(amount).toMatch(/^\d+(\.\d{1,3})?$/);
      expect(amount.replace('.', '')).toBe(typed.replaceAll(/\D/g, ''));
    }),
    { seed: 9, numRuns: 2000 },
  );
});
