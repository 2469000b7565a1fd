// Rules for the kinds of field that many commands take.
import { z } from 'zod';

/** Required text on one line. */
export function line(maximum = 200): z.ZodString {
  return z
    .string()
    .trim()
    .min(1)
    .max(maximum)
    .regex(/^[^\p{Cc}]*$/u, 'Keep this to one line.');
}

/** Text that may be left out (undefined: keep what is there) or emptied (null: clear it). */
export function optionalText(maximum = 2000): z.ZodType<string | null | undefined> {
  return z
    .string()
    .trim()
    .max(maximum)
    .transform((text) => text || null)
    .nullish();
}

export const emailAddress = z
  .string()
  .trim()
  .max(254)
  .pipe(
    z.email({
      pattern: z.regexes.unicodeEmail,
      error: 'Enter an address such as name@example.com.',
    }),
  );

export const stableKey = z
  .string()
  .regex(
    /^[a-z][a-z0-9_]{0,62}$/,
    'Use lower-case letters, digits and underscores, beginning with a letter.',
  );

const CURRENCIES = new Set(Intl.supportedValuesOf('currency'));

export function decimalsOf(currency: string): number {
  const format = new Intl.NumberFormat('en', { style: 'currency', currency });
  return format.resolvedOptions().maximumFractionDigits ?? 2;
}

export const money = z
  .object({
    amount: z
      .string()
      .regex(/^\d{1,13}(\.\d{1,4})?$/, 'Write digits alone, such as 52000 or 52000.50.'),
    currencyCode: z
      .string()
      .refine((code) => code !== '', {
        error: 'Choose a currency for this amount.',
        params: { code: 'currency_required_with_amount' },
      })
      .refine((code) => code === '' || CURRENCIES.has(code), 'Use a code such as EUR or USD.'),
  })
  .refine(
    ({ amount, currencyCode }) =>
      !CURRENCIES.has(currencyCode) ||
      (amount.split('.')[1] ?? '').replace(/0+$/, '').length <= decimalsOf(currencyCode),
    {
      path: ['amount'],
      error: 'This has more decimals than its currency does.',
      params: { code: 'amount_scale_mismatch' },
    },
  );

export type Money = z.infer<typeof money>;

/** A stored amount and currency as the API shows them, with the currency's own decimals. */
export function moneyOf(amount: string | null, currencyCode: string | null): Money | null {
  if (amount === null || currencyCode === null) return null;

  const decimals = decimalsOf(currencyCode);
  const [whole = '0', fraction = ''] = amount.split('.');
  const exact =
    decimals > 0 ? `${whole}.${fraction.padEnd(decimals, '0').slice(0, decimals)}` : whole;
  return { amount: exact, currencyCode };
}
